import { diagram, type Figure } from "../board/diagram";
import type { Rules } from "./draft";

/** For each game of five in a row, a small position that shows what sets it apart. */
export const PICTURES: Record<Exclude<Rules, "go">, Figure> = {
  omok: {
    rules: "omok",
    position: diagram(`
      . . . . . . .
      . . . . O X .
      . . O . X . .
      . . . X X O .
      . X O O X . .
      . . . . O . .
      . . . . . . .`),
    deadPairs: [[30, 31]],
  },
  freestyle: {
    rules: "freestyle",
    position: diagram(`
      . . . . . . .
      . . . . . X .
      . . O O X . .
      . . O X O . .
      . . X O . . .
      . X . . . . .
      X . . . . . .`),
    win: { line: [12, 18, 24, 30, 36, 42], direction: [-1, 1] },
  },
  standard: {
    rules: "standard",
    position: diagram(`
      . . . . . . .
      . . . X . . .
      . . X X . . .
      . O O O O O .
      . . . X X . .
      . . . . . . .
      . . . . . . .`),
    win: { line: [22, 23, 24, 25, 26], direction: [1, 0] },
  },
  renju: {
    rules: "renju",
    position: diagram(`
      . . . . . . .
      . O . . . . .
      . . . X X . .
      . . X O . . .
      . . X . O O .
      . . . . . . .
      . . . . . . .`),
    forbidden: [16],
  },
};
