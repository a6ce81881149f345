import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { GridLines } from "./GridLines";
import { frameOf, type Point } from "./grid";
import { LastMove, WinningLine } from "./marks";
import { Stone } from "./Stone";
import { Wood } from "./Wood";
import "./board.css";

interface BoardProps {
  size: number;
  /** Each side's points. */
  stones: readonly (readonly Point[])[];
  /** What the picture shows, for screen readers. Without it the picture is decoration. */
  description?: string | undefined;
  labelled?: boolean;
  last?: Point | null;
  winningLines?: readonly (readonly Point[])[];
  /** Marks, drawn over the stones. */
  children?: ComponentChildren;
}

/** A picture of a position. It fills the width that it is given, and takes no input. */
export function Board({
  size,
  stones,
  description,
  labelled = false,
  last = null,
  winningLines,
  children,
}: BoardProps) {
  const { margin, extent } = frameOf(size, labelled);
  // Moving the mouse changes only the marks, so the lines and stones are kept between renders.
  const position = useMemo(() => {
    const lastSide = stones.findIndex((points) => last !== null && points.includes(last));
    return (
      <>
        <GridLines size={size} labelled={labelled} />
        <g class="board-stones">
          {stones.flatMap((points, side) =>
            points.map((at) => (
              <Stone key={at} at={at} side={side} size={size} look={at === last ? "fresh" : undefined} />
            )),
          )}
        </g>
        {winningLines?.map((points) => (
          <WinningLine key={points.join()} points={points} size={size} />
        ))}
        {last !== null && lastSide >= 0 && <LastMove at={last} side={lastSide} size={size} />}
      </>
    );
  }, [size, labelled, stones, last, winningLines]);

  return (
    <div class="board" aria-hidden={description === undefined}>
      <Wood />
      <svg viewBox={`${-margin} ${-margin} ${extent} ${extent}`} role="img" aria-label={description}>
        {position}
        {children}
      </svg>
    </div>
  );
}
