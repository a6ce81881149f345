import type { Point } from "../../board/grid";

/** A point of a figure, all of which are 7×7. */
export function at(x: number, y: number): Point {
  return y * 7 + x;
}
