import type { CaptureWindow, Direction, GridSetup, Setup, Swap2Stage } from "../wire/generated";
import type { Pair, Point } from "./grid";

export interface Diagram {
  size: number;
  stones: Point[][];
  terrain: GridSetup;
}

/** A position in a game, with all that the board would mark in it. The browser tests play each one on the server. */
export interface Figure {
  rules: Setup["rules"];
  window?: CaptureWindow;
  swap2?: Swap2Stage;
  position: Diagram;
  last?: Point;
  deadPairs?: Pair[];
  vacated?: Point[];
  forbidden?: Point[];
  win?: { line: Point[]; direction: Direction };
}

/**
 * A position written as a square of characters: `X` is Black, `O` is White, `#` is a wall,
 * two equal digits are a portal pair, and anything else is empty.
 */
export function diagram(text: string, { torus = false } = {}): Diagram {
  const cells = [...text.replace(/\s/g, "")];
  const size = Math.sqrt(cells.length);
  const pointsOf = (mark: string) => cells.flatMap((cell, point) => (cell === mark ? [point] : []));
  const portals = [..."123456789"].map(pointsOf).filter((ends): ends is [Point, Point] => ends.length === 2);
  return {
    size,
    stones: [pointsOf("X"), pointsOf("O")],
    terrain: { size, walls: pointsOf("#"), portals, torus },
  };
}
