/** What an engine draws on a board, whatever its shape. */

import type { Influence, LivePick, Side, ThreatTag } from "../wire/generated";
import type { Point } from "./grid";

export interface Sketch {
  /** Best first. */
  picks: readonly LivePick[];
  /** The stones of a line that is only being shown. */
  ghosts: readonly { at: Point; side: Side; number: number }[];
  /** Stones that would go or are taken for dead, and points that should not have been played. */
  struck: readonly Point[];
  tags: readonly ThreatTag[];
  /** The points that must be blocked. */
  rings: readonly Point[];
  influence: Influence | null;
}

export const BLANK: Sketch = { picks: [], ghosts: [], struck: [], tags: [], rings: [], influence: null };

/** The sign tells it from a spiral number. */
export function pickLabel({ percent, wins_in }: LivePick): string {
  return wins_in === undefined ? `${percent}%` : `#${wins_in}`;
}

/** For a board that shows only a short text on a point. */
export function sketchLabels({ picks, ghosts, struck }: Sketch): [Point, string][] {
  return [
    ...struck.map((at): [Point, string] => [at, "×"]),
    ...picks.map((pick): [Point, string] => [pick.at, pickLabel(pick)]),
    ...ghosts.map(({ at, number }): [Point, string] => [at, String(number)]),
  ];
}
