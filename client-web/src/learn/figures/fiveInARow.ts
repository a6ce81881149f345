import { diagram, type Figure } from "../../board/diagram";
import { at } from "./at";

/** The games with no captures. */
export const FIVE_IN_A_ROW_FIGURES = {
  freestyle: {
    rules: "freestyle",
    position: diagram(`
      . . . . . . .
      . . O . . . .
      . O . O O . .
      X X X X X X .
      . . . O . . .
      . . . . . . .
      . . . . . . .`),
    last: at(3, 3),
    win: { line: [at(0, 3), at(1, 3), at(2, 3), at(3, 3), at(4, 3), at(5, 3)], direction: [1, 0] },
  },
  standard: {
    rules: "standard",
    position: diagram(`
      . . . . . . .
      . . O . . . .
      . O . O O . .
      X X X X X X .
      . . . O . . .
      . . . . . . .
      . . . . . . .`),
    last: at(3, 3),
  },
  twoThrees: {
    rules: "renju",
    position: diagram(`
      . . . . . . .
      . . . . . . .
      . . O X O . .
      . . X . X . .
      . . O X O . .
      . . . . . . .
      . . . . . . .`),
    forbidden: [at(3, 3)],
  },
  twoFours: {
    rules: "renju",
    position: diagram(`
      . . . . X . .
      . . O . X . .
      . . O O X . .
      O X X X . . .
      . . . O . . .
      . . O . . . .
      . . . . . . .`),
    forbidden: [at(4, 3)],
  },
  overline: {
    rules: "renju",
    position: diagram(`
      . . . . . . .
      . . . . . . .
      . O O . O . .
      X X X . X X .
      . . O . O . .
      . . . . . . .
      . . . . . . .`),
    forbidden: [at(3, 3)],
  },
  swapThree: {
    rules: "standard",
    position: diagram(`
      . . . . . . .
      . . . . . . .
      . . . O . X .
      . . . X . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .`),
    swap2: "choose_or_add",
  },
  swapFive: {
    rules: "standard",
    position: diagram(`
      . . . . . . .
      . . . . . . .
      . . . O . X .
      . . . X . . .
      . . O . . . .
      . . . . X . .
      . . . . . . .`),
    swap2: "choose",
  },
} satisfies Record<string, Figure>;
