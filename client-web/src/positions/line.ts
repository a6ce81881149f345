/** A position as the edits that built it, which is what lets a search step back and forth. */

import type { Point } from "../board/grid";
import type { Step } from "../wire/generated";

/** What a point comes to hold: a side's stone, or nothing. */
export interface Touch {
  at: Point;
  side: number | null;
}

/** What one press does, and one Undo takes back. */
export type Edit = readonly Touch[];

export function placing(at: Point, side: number): Edit {
  return [{ at, side }];
}

export function erasing(points: readonly Point[]): Edit {
  return points.map((at) => ({ at, side: null }));
}

/** The edits that a record's steps come to. */
export function lineOf(steps: readonly Step[]): Edit[] {
  return steps.map(editOf).filter((edit) => edit.length > 0);
}

/** Black's points and White's, in rising order. */
export function stonesAfter(line: readonly Edit[]): [Point[], Point[]] {
  const owners = new Map(line.flat().map(({ at, side }) => [at, side]));
  const points = [...owners.keys()].sort((a, b) => a - b);
  return [points.filter((at) => owners.get(at) === 0), points.filter((at) => owners.get(at) === 1)];
}

/** The stone that an edit plays, unless it only erases or sets several up. */
export function moveOf(edit: Edit): { at: Point; side: number } | undefined {
  const [stone, ...others] = edit.flatMap(({ at, side }) => (side === null ? [] : [{ at, side }]));
  return others.length === 0 ? stone : undefined;
}

function editOf(step: Step): Edit {
  switch (step.type) {
    case "stone":
      return [...placing(step.at, step.side), ...erasing(step.taken ?? [])];
    case "remove":
      return erasing(step.pair);
    case "arrange":
      return [
        ...erasing(step.clear),
        ...step.stones.flatMap((points, side) => points.flatMap((at) => placing(at, side))),
      ];
    default:
      return [];
  }
}
