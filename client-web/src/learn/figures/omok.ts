import { diagram, type Figure } from "../../board/diagram";
import { at } from "./at";

/** Dead pairs, and what becomes of them. */
export const OMOK_FIGURES = {
  five: {
    rules: "omok",
    position: diagram(`
      . . . . . . .
      . . . . . X .
      . . O . X . .
      . . O X O . .
      . . X O . . .
      . X . . . . .
      . . . . . . .`),
    win: { line: [at(5, 1), at(4, 2), at(3, 3), at(2, 4), at(1, 5)], direction: [-1, 1] },
  },
  dead: {
    rules: "omok",
    position: diagram(`
      . . . . . . .
      . . . . . . .
      . X O O X . .
      . . . . . . .
      . X O O O X .
      . . . . . . .
      . . . . . . .`),
    deadPairs: [[at(2, 2), at(3, 2)]],
  },
  remove: {
    rules: "omok",
    position: diagram(`
      . . . . . . .
      . . . . . . .
      . X . X X . .
      . . . . . . .
      . X O O O X .
      . . . . . . .
      . . . . . . .`),
    last: at(3, 2),
    vacated: [at(2, 2)],
  },
  step: {
    rules: "omok",
    position: diagram(`
      . . . . . . .
      . X . . . . .
      . . O . . . .
      . . . O . . .
      . . . . X . .
      . . . . . . .
      . . . . . . .`),
    last: at(3, 3),
    deadPairs: [[at(2, 2), at(3, 3)]],
  },
  choose: {
    rules: "omok",
    position: diagram(`
      . . . . . . .
      . . . X . . .
      . . X O O X .
      . . . O . . .
      . . . X . . .
      . . . . . . .
      . . . . . . .`),
    deadPairs: [
      [at(3, 2), at(4, 2)],
      [at(3, 2), at(3, 3)],
    ],
  },
  immediate: {
    rules: "omok",
    position: diagram(`
      . . . . . . .
      . . . . . . .
      . . O . . . .
      . X . . X . .
      . . . . O . .
      . . . . . . .
      . . . . . . .`),
    window: "immediate",
    last: at(4, 3),
    vacated: [at(2, 3), at(3, 3)],
  },
} satisfies Record<string, Figure>;
