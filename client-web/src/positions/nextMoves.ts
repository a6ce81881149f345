/** What the table and the board both need to know of a next move. */

import type { Point } from "../board/grid";
import { pointName, pointsName } from "../board/pointNames";
import { t } from "../i18n/language";
import type { NextMove } from "../wire/generated";
import { type Edit, erasing, placing } from "./line";

/** The moves that have a letter, and that the table shows before it is unfolded. */
export const LEADING_MOVES = 8;

export function editFor({ type, side, points }: NextMove): Edit {
  return type === "remove" ? erasing(points) : points.flatMap((at) => placing(at, side));
}

export function nameOf({ type, points }: NextMove, size: number): string {
  return type === "remove" ? `×${pointsName(points, size)}` : pointsName(points, size);
}

/** An edit in words, for screen readers. */
export function describeEdit(edit: Edit, size: number): string {
  const describe = (at: Point, side: number | null) =>
    side === null
      ? t().positions.erased(pointName(at, size))
      : t().moves.placed(t().common.side(side), pointName(at, size));
  return edit.map(({ at, side }) => describe(at, side)).join(" ");
}
