import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { computerName } from "../computer/levels";
import { SocketConnection } from "../connection/socket";
import { pointsText } from "../go/words";
import { explain, t } from "../i18n/language";
import { usePageLook } from "../look/current";
import { decodeLook } from "../look/look";
import { roomSocketUrl } from "../room/greeting";
import { Clock } from "../table/Clock";
import { goPositionBefore, historyOf, positionAfter } from "../table/history";
import { TableSession } from "../table/session";
import { resultText } from "../table/wording";
import { isUnknownRoom } from "../wire/api";
import type { Code, View } from "../wire/generated";
import { surfaceOf } from "../wire/messages";
import type { Options } from "./address";
import { type Card, Frame, Notice, type Picture } from "./Frame";
import { useReloadWhen } from "./useReloadWhen";

/** How often a private room is asked whether it has been opened. */
const KNOCK_MS = 5_000;

/** A room as any spectator sees it. It holds no secret, so it never stands in for a player. */
export function RoomOverlay({ room, options }: { room: string; options: Options }) {
  const barrier = useSignal<Code | null>(null);
  const session = useMemo(
    () =>
      new TableSession(
        new SocketConnection({
          url: roomSocketUrl(room),
          hello: () => ({ type: "hello" }),
          isUnknownRoom: () => isUnknownRoom(room),
          rejected: (code) => {
            barrier.value = code;
          },
        }),
      ),
    [room],
  );
  useLayoutEffect(() => {
    session.listen(({ type }) => {
      if (type === "welcome") barrier.value = null;
    });
    session.open();
    const knocking = setInterval(() => barrier.peek() === "private_room" && session.resync(), KNOCK_MS);
    return () => {
      clearInterval(knocking);
      session.close();
    };
  }, [session]);
  usePageLook(decodeLook(options.look));
  useReloadWhen(session.outdated.value);

  const view = session.view.value;
  const obstacle = session.obstacle.value;
  if (barrier.value === "private_room") return <Notice text={t().overlay.private} />;
  if (barrier.value) return <Notice text={explain(barrier.value)} />;
  if (view) return <Frame picture={pictureOf(session, view)} options={options} />;
  return obstacle && <Notice text={explain(obstacle)} />;
}

function pictureOf(session: TableSession, view: View): Picture {
  const { game, hints } = view;
  const moves = historyOf(game.events).main;
  const latest = moves.findLast(({ event }) => ["placed", "delegated", "passed"].includes(event.type))?.event;
  return {
    ...(game.setup.rules === "go"
      ? goPositionBefore(game, game.setup, game.events.length)
      : positionAfter(game, moves, true)),
    ground: game.setup.board,
    surface: surfaceOf(game),
    deadPairs: hints.dead_pairs,
    forbidden: hints.forbidden,
    cards: view.seats.map((_, seat) => cardOf(session, view, seat)),
    status: statusOf(view),
    called: latest ? { side: latest.side, at: "at" in latest ? latest.at : null } : null,
  };
}

function cardOf(session: TableSession, view: View, seat: number): Card {
  const { game, hints, score } = view;
  const { players, common } = t();
  const side = game.seats.indexOf(seat);
  const facts = [];
  if (game.setup.rules === "omok") facts.push(players.captures(game.captures[side] ?? 0));
  if (hints.go) facts.push(`${t().go.score.title} ${pointsText(hints.go.sides[side]?.score ?? 0)}`);
  if (game.number > 1) facts.push(t().overlay.wins(score.wins[seat] ?? 0));
  return {
    side: hints.opening ? null : side,
    name:
      computerName(view.seats[seat]?.computer) ??
      view.seats[seat]?.name ??
      (hints.opening ? players.inOrder(side) : common.side(side)),
    facts,
    toMove: game.turn === side,
    won: game.result?.winner === side,
    clock: <Clock table={{ session, view }} seat={seat} />,
  };
}

function statusOf({ game: { result, turn }, hints }: View): string {
  if (result) return resultText(result, null);
  if (hints.go?.halt) return t().go.status.counting;
  if (turn === null) return t().overlay.waiting;
  if (hints.opening) return t().status.swap2.watching[hints.opening.stage];
  return t().home.toMove(t().common.side(turn));
}
