/** Results, events and offers in words. */

import { type BoardAction, pointsOf } from "../board/aim";
import { pointName, pointsName } from "../board/pointNames";
import { NUMBERED, opensWithSwap2 } from "../board/surface";
import { computerName } from "../computer/levels";
import { t } from "../i18n/language";
import type { Offer, OfferKind, Outcome, Point, RoomEvent, Seat, Side, Terms, View } from "../wire/generated";
import { changesOf } from "./changes";
import { historyOf, type Move, numberOf } from "./history";
import { readRecord } from "./line";

/** A larger capture is told by its size. */
const NAMED_POINTS = 12;

/** Such a game is neither scored nor archived. */
export function isCalledOff({ reason }: Outcome): boolean {
  return reason === "aborted" || reason === "no_show";
}

/** `side` is the reader's, or null for a spectator. */
export function resultText(result: Outcome, side: Side | null): string {
  const { winner } = result;
  if (isCalledOff(result)) return t().result.aborted;
  if (winner === null) return t().result.tie;
  if (side === null) return t().result.winner(t().common.side(winner));
  return winner === side ? t().result.won : t().result.lost;
}

export function playerName(view: View, seat: Seat, readersSeat: Seat | null): string {
  const { you, opponent, numbered } = t().players;
  const role = seat === readersSeat ? you : opponent;
  return (
    view.seats[seat]?.name ??
    computerName(view.seats[seat]?.computer) ??
    (readersSeat === null || (role === opponent && view.seats.length > 2) ? numbered(seat + 1) : role)
  );
}

export function offerName(kind: OfferKind): string {
  if (kind === "truce") return t().go.truce.name;
  return kind === "draw" || kind === "takeback" ? t().offers[kind] : t().nextGame.kinds[kind];
}

export function offerText({ game, hints }: View, { by, kind, terms }: Offer, seat: Seat | null): string {
  const side = t().common.side(game.seats.indexOf(by));
  // Among more than two, "your opponent" would not say who.
  const readersSeat = game.seats.length > 2 && seat !== by ? null : seat;
  if (kind === "truce") return by === seat ? t().go.truce.yours : t().go.truce.theirs(side);
  if (kind === "draw") {
    const text = t().offers.open.draw;
    const move = numberOf(historyOf(game.events).main.at(-1));
    if (readersSeat === null) return text.watched(side, move);
    return by === readersSeat ? text.yours(move) : text.theirs(move);
  }
  if (kind === "takeback") {
    const text = t().offers.open.takeback;
    const firstUndone = readRecord(game.events).line[hints.takeback?.keep ?? 0]?.id ?? 0;
    const backTo = numberOf(historyOf(game.events).main.findLast(({ id }) => id < firstUndone));
    const place = backTo === 0 ? text.start : text.move(backTo);
    if (readersSeat === null) return text.watched(side, place);
    if (by === readersSeat) return text.yours(place);
    return hints.takeback?.with_reply ? text.theirsWithReply(place) : text.theirs(place);
  }
  const text = t().nextGame;
  const what = terms && changesOf(game, terms).length > 0 ? text.different : offerName(kind);
  if (readersSeat === null) return text.sideOffers(side, what);
  return by === readersSeat ? text.youOffer(what) : text.theyOffer(what);
}

/** What a seat gets in a next game. With Swap2 that is a place in the opening, and no colour yet. */
export function colourText({ setup, seats }: Pick<Terms, "setup" | "seats">, seat: Seat): string {
  const side = seats.indexOf(seat);
  return opensWithSwap2(setup) ? t().nextGame.youGo(side) : t().nextGame.youGet(t().common.side(side));
}

export function previewText(action: BoardAction, size: number): string {
  if (size === NUMBERED) return t().go.view.confirm(pointsName(pointsOf(action), size));
  const confirm = action.type === "place" ? t().status.confirmPlace : t().status.confirmRemove;
  return confirm(pointsName(pointsOf(action), size));
}

/** Null for an event that the status line or a banner already tells. */
export function eventText(event: RoomEvent, size: number): string | null {
  const { side } = t().common;
  switch (event.type) {
    case "started":
      return t().moves.started;
    case "placed":
      return t().moves.placed(side(event.side), pointName(event.at, size));
    case "delegated":
      return t().go.delegated(side(event.side), pointName(event.at, size));
    case "marked":
      return t().go.count[event.dead ? "marked" : "unmarked"](side(event.side), event.points.length);
    case "removed":
      if (event.points.length > NAMED_POINTS) return t().go.captured(side(event.side), event.points.length);
      return t().moves.removed(side(event.side), stonesName(event.points, size));
    case "passed":
      return t().moves.passed(side(event.side));
    case "chose":
      return t().moves.chose(t().players.inOrder(event.side), side(event.colour));
    default:
      return null;
  }
}

/** A move as the move list shows it. */
export function shortText(event: Move["event"], size: number): string {
  switch (event.type) {
    case "placed":
      return pointName(event.at, size);
    case "delegated":
      return `◆ ${pointName(event.at, size)}`;
    case "betrayed":
      return `${t().go.treason.step} ${pointName(event.at, size)}`;
    case "retired":
      return `${t().common.side(event.side)}: ${t().go.out}`;
    case "removed":
      return stonesName(event.points, size);
    case "passed":
      return t().actions.kinds.pass;
    case "chose":
      return t().moves.took(t().common.side(event.colour));
  }
}

export function pointList(points: readonly Point[], size: number): string {
  return points.map((at) => pointName(at, size)).join(", ");
}

function stonesName(points: readonly Point[], size: number): string {
  return points.length === 2 ? pointsName(points, size) : pointList(points, size);
}
