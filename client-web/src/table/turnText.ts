/** What to do now, in a game that is being played. */

import { statusText } from "../go/words";
import { t } from "../i18n/language";
import { describeDuration } from "../setup/describe";
import type { Occupant, Side, Swap2Step, View } from "../wire/generated";
import { lineOf } from "./line";

/** `side` is the reader's, or null for a spectator. Only a server knows of `claims` against an absent player. */
export function turnText(view: View, side: Side | null, { claims = true } = {}): string {
  const { game, hints } = view;
  const text = t().status;
  const absent = claims && absentOpponent(view, side);
  if (absent) {
    const limit = describeDuration(view.claim_after_ms);
    return (absent.overdue ? text.overdue : text.away)(limit);
  }
  if (awaitsComputer(view, side)) return t().computer.thinking;
  if (hints.go && !game.result) return statusText(view, hints.go, side);
  if (game.turn === null) return "";
  if (hints.opening) return openingText(view, hints.opening, side);

  const allowed = hints.allowed[game.turn] ?? [];
  const placed = allowed.includes("done");
  if (side === null) return (placed ? text.placed : text.toMove)(t().common.side(game.turn));
  if (side !== game.turn) {
    if (hints.allowed[side]?.includes("remove")) return text.removeLate;
    return placed ? text.theyPlaced : text.theirTurn;
  }
  if (placed) return allowed.includes("remove") ? text.removeOrDone : text.done;
  if (!allowed.includes("place")) return allowed.includes("remove") ? text.removeOrPass : text.onlyPass;
  const last = lineOf(game.events).findLast(({ type }) => ["placed", "passed", "chose"].includes(type));
  if (last?.type === "passed") return text.placeAfterPass;
  if (last?.type === "chose") return text.placeAs(t().common.side(side));
  if (hints.forbidden.length > 0) return text.placeNotForbidden;
  return allowed.includes("remove") ? text.placeOrRemove : text.place;
}

/** The opponent, while they are away on their turn. With days for a move, that is how the game is played. */
export function absentOpponent({ game, seats, hints }: View, side: Side | null): Occupant | undefined {
  if (hints.go?.sides[side ?? -1]?.retired) return;
  if (side === null || game.turn === null || game.turn === side || game.clock.kind === "days") return;
  const mover = seats[game.seats[game.turn] ?? -1];
  return mover?.online ? undefined : mover;
}

/** Whether the reader plays, and has nothing to do but wait for a computer. */
function awaitsComputer({ game, seats, hints }: View, side: Side | null): boolean {
  const isIdle = side !== null && hints.allowed[side]?.join() === "resign";
  return isIdle && seats[game.seats[game.turn ?? -1] ?? -1]?.computer !== undefined;
}

function openingText({ game }: View, { stage, stone }: Swap2Step, side: Side | null): string {
  const text = t().status.swap2;
  if (side === null) return text.watching[stage];
  if (side !== game.turn) return text.theirs[stage];
  if (stage !== "first_three") return text.yours[stage];
  return text.setStone(game.stones.flat().length + 1, stone ?? 0);
}

/** How many have not surrendered or run out of time. */
export function playersLeft({ hints, seats }: View): number {
  return hints.go?.sides.filter(({ retired }) => !retired).length ?? seats.length;
}
