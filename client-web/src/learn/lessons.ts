import { diagram } from "../board/diagram";
import type { Pair, Point } from "../board/grid";

export interface Lesson {
  name: "five" | "dead" | "remove" | "step" | "choose";
  position: ReturnType<typeof diagram>;
  last?: Point;
  deadPairs?: Pair[];
  vacated?: Point[];
  winningLines?: Point[][];
}

const at = (x: number, y: number): Point => y * 7 + x;

export const LESSONS: Lesson[] = [
  {
    name: "five",
    position: diagram(`
      . . . . . . .
      . . . . . X .
      . . O . X . .
      . . O X O . .
      . . X O . . .
      . X . . . . .
      . . . . . . .`),
    winningLines: [[at(1, 5), at(2, 4), at(3, 3), at(4, 2), at(5, 1)]],
  },
  {
    name: "dead",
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
  {
    name: "remove",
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
  {
    name: "step",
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
  {
    name: "choose",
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
];
