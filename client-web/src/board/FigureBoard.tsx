import { Board } from "./Board";
import type { Figure } from "./diagram";
import { Cross, ForbiddenMark, PairRing } from "./marks";

export function FigureBoard({ figure }: { figure: Figure }) {
  const { position, last, deadPairs, vacated, forbidden, win } = figure;
  const { size } = position;
  return (
    <Board
      {...position}
      last={last}
      winningLines={win && [win.line]}
      winningDirections={win && [win.direction]}
    >
      {deadPairs?.map((pair) => (
        <PairRing key={pair.join()} pair={pair} size={size} removable />
      ))}
      {vacated?.map((at) => (
        <Cross key={at} at={at} size={size} look="vacated" />
      ))}
      {forbidden?.map((at) => (
        <ForbiddenMark key={at} at={at} size={size} />
      ))}
    </Board>
  );
}
