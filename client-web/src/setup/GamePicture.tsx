import { Board } from "../board/Board";
import { diagram } from "../board/diagram";
import { ForbiddenMark, PairRing } from "../board/marks";
import type { Rules } from "./draft";

const PICTURES = {
  omok: diagram(`
    . . . . . . .
    . . . . O X .
    . . O . X . .
    . . . X X O .
    . X O O X . .
    . . . . O . .
    . . . . . . .`),
  freestyle: diagram(`
    . . . . . . .
    . . . . . X .
    . . O O X . .
    . . O X O . .
    . . X O . . .
    . X . . . . .
    X . . . . . .`),
  standard: diagram(`
    . . . . . . .
    . . . X . . .
    . . X X . . .
    . O O O O O .
    . . . X X . .
    . . . . . . .
    . . . . . . .`),
  renju: diagram(`
    . . . . . . .
    . O . . . . .
    . . . X X . .
    . . X O . . .
    . . X . O O .
    . . . . . . .
    . . . . . . .`),
};

const WINS: Partial<Record<Rules, number[][]>> = {
  freestyle: [[42, 36, 30, 24, 18, 12]],
  standard: [[22, 23, 24, 25, 26]],
};

/** A small position that shows what sets a game apart. */
export function GamePicture({ rules }: { rules: Rules }) {
  const picture = PICTURES[rules];
  return (
    <Board {...picture} winningLines={WINS[rules]}>
      {rules === "omok" && <PairRing pair={[30, 31]} size={picture.size} removable />}
      {rules === "renju" && <ForbiddenMark at={16} size={picture.size} />}
    </Board>
  );
}
