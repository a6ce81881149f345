import { diagram, type Figure } from "../../board/diagram";
import { at } from "./at";

/** Walls, portals and the torus. */
export const BOARD_FIGURES = {
  wall: {
    rules: "omok",
    position: diagram(`
      . . . . . . .
      . . O . . O .
      . . . . O . .
      . X X X # X X
      . . . . . . .
      . X O O # . .
      . . . . . . .`),
  },
  portalWin: {
    rules: "freestyle",
    position: diagram(`
      . . . . . . .
      X X X 1 . . .
      . O O . . . .
      . . . O . . .
      . . . . O . .
      . . . 1 X X .
      . . . . . . .`),
    win: { line: [at(0, 1), at(1, 1), at(2, 1), at(4, 5), at(5, 5)], direction: [1, 0] },
  },
  portalPair: {
    rules: "omok",
    position: diagram(`
      . . . . . . .
      . . . . . . .
      . . X O 1 . .
      . . . . . . .
      . . . . . . .
      . 1 O X . . .
      . . . . . . .`),
    deadPairs: [[at(3, 2), at(2, 5)]],
  },
  torusRow: {
    rules: "freestyle",
    position: diagram(
      `
      . . . . . . .
      . . . . . . .
      . O . . . O .
      X X . . X X X
      . . . . O O .
      . . . . . . .
      . . . . . . .`,
      { torus: true },
    ),
    win: { line: [at(4, 3), at(5, 3), at(6, 3), at(0, 3), at(1, 3)], direction: [1, 0] },
  },
  torusDiagonal: {
    rules: "freestyle",
    position: diagram(
      `
      . . . . . . .
      . . . . X . .
      . . . O . X .
      . . . O O . X
      X . . . O . .
      . X . . . . .
      . . . . . . .`,
      { torus: true },
    ),
    win: { line: [at(4, 1), at(5, 2), at(6, 3), at(0, 4), at(1, 5)], direction: [1, 1] },
  },
} satisfies Record<string, Figure>;
