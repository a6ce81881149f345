import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Board } from "../board/Board";
import { BoardInput } from "../board/BoardInput";
import type { Pair, Point } from "../board/grid";
import { Cross, Crosshair, ForbiddenMark, KeyboardCursor, PairRing } from "../board/marks";
import { pointName } from "../board/pointNames";
import { Stone } from "../board/Stone";
import { t } from "../i18n/language";
import { announce } from "../ui/announcer";
import { ownerOf } from "./history";
import { PairPicker } from "./PairPicker";
import { PointEntry } from "./PointEntry";
import type { Table } from "./table";

interface TableBoardProps {
  table: Table;
  /** The start of a point that is being typed, or null. */
  typing: string | null;
  onTypingEnd: () => void;
}

/** The game's board, with all that the player is pointing at, has picked or has sent. */
export function TableBoard({ table, typing, onTypingEnd }: TableBoardProps) {
  const { session, view, size, lookback, aim } = table;
  const element = useRef<HTMLDivElement>(null);
  const hover = useSignal<Point | null>(null);
  const cursor = useSignal<Point | null>(null);
  const considered = useSignal<Pair | null>(null);
  const position = lookback.position.value;
  if (!position) return null;

  const side = session.side.value;
  const live = lookback.isLive.value && view.game.result === null;
  const playing = live && side !== null;
  const pending = live ? session.pending.value?.command : undefined;
  const selection = playing ? aim.selection.value : null;
  const preview = selection?.type === "preview" ? selection.action : undefined;
  const pointed = playing && !pending && !selection ? (cursor.value ?? hover.value) : null;
  const removable = aim.removablePairs();
  const deadPairs = live ? view.hints.dead_pairs : [];
  const forbidden = live ? view.hints.forbidden : [];
  const terrain = view.game.setup.board;
  const colour = view.hints.opening?.stone ?? side;

  const ghost =
    preview?.type === "place" ? preview.at : pointed !== null && aim.canPlace(pointed) ? pointed : null;
  const sent = pending?.type === "place" && aim.canPlace(pending.at) ? pending.at : null;

  function doomedStones(): readonly Point[] {
    if (pending?.type === "remove") return session.may("remove") ? pending.pair : [];
    if (preview?.type === "remove") return preview.pair;
    if (selection?.type === "choice") {
      const partner = hover.value === selection.at ? null : hover.value;
      return (
        selection.pairs.find((pair) => partner !== null && pair.includes(partner)) ?? considered.value ?? []
      );
    }
    return pointed === null ? [] : [...new Set(aim.pairsAt(pointed).flat())];
  }
  const doomed = doomedStones();

  function vacantText(at: Point): string {
    const text = t().moves.points;
    const partner = terrain.portals.find((pair) => pair.includes(at))?.find((end) => end !== at);
    if (partner !== undefined) return text.portal(pointName(partner, size));
    if (terrain.walls.includes(at)) return text.wall;
    return forbidden.includes(at) ? text.forbidden : t().board.empty;
  }

  function moveCursor(at: Point | null): void {
    cursor.value = at;
    if (at === null || !position) return;
    const owner = ownerOf(position.stones, at);
    const words = [pointName(at, size), owner < 0 ? vacantText(at) : t().common.side(owner)];
    if (deadPairs.some(({ pair }) => pair.includes(at))) words.push(t().board.inDeadPair);
    announce(words.join(", "));
  }

  function enter(at: Point): boolean {
    // Once the stone is down, Enter is Done everywhere but on a pair to remove.
    if (!playing || (session.may("done") && aim.pairsAt(at).length === 0)) return false;
    aim.pick(at);
    return true;
  }

  function focusBoard(at: Point | null): void {
    element.current?.focus();
    if (at !== null) cursor.value = at;
  }

  return (
    <div>
      <BoardInput
        size={size}
        element={element}
        cursor={cursor.value}
        start={position.last}
        pointing={ghost !== null || doomed.length > 0}
        meaning={`${view.game.step} ${selection?.type === "choice"}`}
        onCursor={moveCursor}
        onHover={(at) => {
          hover.value = at;
        }}
        onPress={(at, byTouch) => playing && aim.pick(at, { preview: byTouch })}
        onEnter={enter}
      >
        <Board
          size={size}
          labelled
          stones={position.stones}
          last={position.last}
          winningLines={position.winningLines}
          winningDirections={position.winningDirections}
          terrain={terrain}
        >
          {forbidden.map((at) => (
            <ForbiddenMark key={at} at={at} size={size} />
          ))}
          {position.vacated.map(({ at, side }) => (
            <g key={at}>
              <Cross at={at} size={size} look="vacated" />
              <Stone at={at} side={side} size={size} look="leaving" />
            </g>
          ))}
          {deadPairs.map(({ pair }) => (
            <PairRing key={pair.join()} pair={pair} size={size} removable={removable.includes(pair)} />
          ))}
          {preview?.type === "place" && <Crosshair at={preview.at} size={size} />}
          {colour !== null && ghost !== null && <Stone at={ghost} side={colour} size={size} look="ghost" />}
          {colour !== null && sent !== null && <Stone at={sent} side={colour} size={size} look="pending" />}
          {doomed.map((at) => (
            <Cross key={at} at={at} size={size} look="doomed" />
          ))}
          {cursor.value !== null && <KeyboardCursor at={cursor.value} size={size} />}
        </Board>
      </BoardInput>
      {selection?.type === "choice" && (
        <PairPicker
          {...selection}
          size={size}
          onConsider={(pair) => {
            considered.value = pair;
          }}
          onEnd={(pair, byKeyboard) => {
            if (pair) aim.play({ type: "remove", pair });
            else aim.clear();
            if (byKeyboard) focusBoard(selection.at);
          }}
        />
      )}
      {playing && typing !== null && (
        <PointEntry
          size={size}
          start={typing}
          onLeave={onTypingEnd}
          onEnd={(points) => {
            onTypingEnd();
            focusBoard(points?.[0] ?? null);
            aim.clear();
            if (points?.length === 2) aim.play({ type: "remove", pair: points });
            else if (points) aim.pick(points[0]);
          }}
        />
      )}
    </div>
  );
}
