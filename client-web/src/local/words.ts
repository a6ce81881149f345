/** The table's status for two readers at once: it names the player, where a room says "you". */

import { statusText } from "../go/words";
import { t } from "../i18n/language";
import { lineOf } from "../table/line";
import { resultText as resultFor } from "../table/wording";
import type { Outcome, Side, View } from "../wire/generated";

/** The status has two lines, on a phone too. */
const LONGEST_NAME = 10;

/** Whoever holds a side: by name, if they have a short one. */
export function holderOf(view: View, side: Side): string {
  return shortName(view, side) ?? (view.hints.opening ? t().players.inOrder(side) : t().common.side(side));
}

export function turnText(view: View): string {
  const { turn } = view.game;
  if (view.hints.go?.halt) return statusText(view, view.hints.go, null, true);
  return turn === null ? "" : `${holderOf(view, turn)}: ${instruction(view, turn)}`;
}

export function resultText(view: View, result: Outcome): string {
  const name = result.winner === null ? null : shortName(view, result.winner);
  return name ? t().local.won(name) : resultFor(result, null);
}

function shortName({ game, seats }: View, side: Side): string | null {
  const name = seats[game.seats[side] ?? -1]?.name;
  return name && [...name].length <= LONGEST_NAME ? name : null;
}

function instruction(view: View, turn: Side): string {
  const { game, hints } = view;
  const { status, local } = t();
  if (hints.go) return t().go.status.here;
  if (hints.opening) {
    const { stage, stone } = hints.opening;
    if (stage !== "first_three") return status.swap2.yours[stage];
    return status.swap2.setStone(game.stones.flat().length + 1, stone ?? 0);
  }
  const allowed = hints.allowed[turn] ?? [];
  const removes = allowed.includes("remove");
  if (allowed.includes("done")) return removes ? status.removeOrDone : status.done;
  if (!allowed.includes("place")) return removes ? status.removeOrPass : status.onlyPass;
  const late = hints.allowed.findIndex((kinds, side) => side !== turn && kinds.includes("remove"));
  if (late >= 0) return local.placeAfterRemoval(holderOf(view, late));
  const last = lineOf(game.events).findLast(({ type }) => type === "placed" || type === "passed");
  if (last?.type === "passed") return local.placeAfterPass;
  if (hints.forbidden.length > 0) return local.placeNotForbidden;
  return removes ? local.placeOrRemove : local.place;
}
