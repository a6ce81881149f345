/** The state of a game in words. */

import { pointsName } from "../board/pointNames";
import { t } from "../i18n/language";
import type { Outcome, RoomEvent, Seat, Side, View } from "../wire/generated";
import { type BoardAction, pointsOf } from "./aim";

/** `side` is the reader's, or null for a spectator. */
export function resultText({ winner }: Outcome, side: Side | null): string {
  if (winner === null) return t().result.tie;
  if (side === null) return t().result.winner(t().common.side(winner));
  return winner === side ? t().result.won : t().result.lost;
}

export function playerName(view: View, seat: Seat, readersSeat: Seat | null): string {
  const { you, opponent, numbered } = t().players;
  const role = seat === readersSeat ? you : opponent;
  return view.seats[seat]?.name ?? (readersSeat === null ? numbered(seat + 1) : role);
}

/** What to do now, in a game that is being played. */
export function turnText({ game, hints }: View, side: Side | null): string {
  const text = t().status;
  if (game.turn === null) return "";
  const allowed = hints.allowed[game.turn] ?? [];
  const placed = allowed.includes("done");
  if (side === null) return (placed ? text.placed : text.toMove)(t().common.side(game.turn));
  if (side !== game.turn) return placed ? text.theyPlaced : text.theirTurn;
  if (placed) return allowed.includes("remove") ? text.removeOrDone : text.done;
  if (!allowed.includes("place")) return text.removeOrPass;
  const lastTurnsMove = game.events.findLast(({ type }) => type === "placed" || type === "passed");
  if (lastTurnsMove?.type === "passed") return text.placeAfterPass;
  return allowed.includes("remove") ? text.placeOrRemove : text.place;
}

export function previewText(action: BoardAction, size: number): string {
  const confirm = action.type === "place" ? t().status.confirmPlace : t().status.confirmRemove;
  return confirm(pointsName(pointsOf(action), size));
}

/** Null for an event that the status line already tells. */
export function eventText(event: RoomEvent, size: number): string | null {
  const { side } = t().common;
  switch (event.type) {
    case "started":
      return t().moves.started;
    case "placed":
      return t().moves.placed(side(event.side), pointsName([event.at], size));
    case "removed":
      return t().moves.removed(side(event.side), pointsName(event.points, size));
    case "passed":
      return t().moves.passed(side(event.side));
    default:
      return null;
  }
}
