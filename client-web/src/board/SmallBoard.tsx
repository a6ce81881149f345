import type { Chart } from "../wire/generated";
import { Board } from "./Board";
import { ChartBoard } from "./ChartBoard";
import type { Point } from "./grid";
import { type AnyBoard, gridIn } from "./surface";

interface SmallBoardProps {
  board: AnyBoard;
  /** For a board that is not square. */
  chart?: Chart | null | undefined;
  stones: readonly (readonly Point[])[];
  last?: Point | null;
  description?: string;
}

/** A picture of a position on any board. */
export function SmallBoard({ board, chart, ...position }: SmallBoardProps) {
  const grid = gridIn(board);
  return grid ? (
    <Board size={grid.size} terrain={grid} {...position} />
  ) : (
    <ChartBoard chart={chart} {...position} />
  );
}
