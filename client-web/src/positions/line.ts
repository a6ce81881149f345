/** A position as the edits that built it, which is what lets a search step back and forth. */

import { centreOf, type Point, pointAt, spotOf } from "../board/grid";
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

/** The same line on a board of another size, without the points that fall off it. */
export function recentred(line: readonly Edit[], from: number, to: number): Edit[] {
  const shift = spotOf(centreOf(to), to).x - spotOf(centreOf(from), from).x;
  const moved = ({ at, side }: Touch) => {
    const { x, y } = spotOf(at, from);
    const point = pointAt({ x: x + shift, y: y + shift }, to);
    return point === null ? [] : [{ at: point, side }];
  };
  return line.map((edit) => edit.flatMap(moved)).filter((edit) => edit.length > 0);
}

/** The line for as long as it has played no more than so many stones. */
export function openingOf(line: readonly Edit[], moves: number): readonly Edit[] {
  const beyond = line.flatMap((edit, index) => (moveOf(edit) ? [index] : []))[moves];
  return line.slice(0, beyond);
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
