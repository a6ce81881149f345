import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Direction, GridSetup } from "../wire/generated";
import { GridLines } from "./GridLines";
import { frameOf, type Point, plainGrid } from "./grid";
import { LastMove, WinningLine } from "./marks";
import { Stone } from "./Stone";
import { Portals, Seam, TerrainContext, Walls } from "./Terrain";
import { describeTerrain } from "./terrainWords";
import { Wood } from "./Wood";
import "./board.css";

interface BoardProps {
  size: number;
  /** Each side's points. */
  stones: readonly (readonly Point[])[];
  /** What the picture shows, for screen readers. A labelled board names its terrain even without it. */
  description?: string | undefined;
  labelled?: boolean;
  last?: Point | null;
  winningLines?: readonly (readonly Point[])[] | undefined;
  /** The way that each winning line runs. */
  winningDirections?: readonly Direction[] | undefined;
  /** Walls, portals and the seam. */
  terrain?: GridSetup | undefined;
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
  winningDirections,
  terrain,
  children,
}: BoardProps) {
  const { margin, extent } = frameOf(size, labelled);
  // Moving the mouse changes only the marks, so the lines and stones are kept between renders.
  const position = useMemo(() => {
    const grid = terrain ?? plainGrid(size);
    const lastSide = stones.findIndex((points) => last !== null && points.includes(last));
    return (
      <>
        <GridLines size={size} labelled={labelled} seam={grid.torus} />
        {grid.torus && <Seam size={size} />}
        <Walls terrain={grid} />
        <g class="board-stones">
          {stones.flatMap((points, side) =>
            points.map((at) => (
              <Stone key={at} at={at} side={side} size={size} look={at === last ? "fresh" : undefined} />
            )),
          )}
        </g>
        {winningLines?.map((points, index) => (
          <WinningLine
            key={points.join()}
            points={points}
            direction={winningDirections?.[index]}
            terrain={grid}
          />
        ))}
        <Portals terrain={grid} />
        {last !== null && lastSide >= 0 && <LastMove at={last} side={lastSide} size={size} />}
      </>
    );
  }, [size, labelled, stones, last, winningLines, winningDirections, terrain]);
  const spoken = terrain && (labelled || description) ? describeTerrain(terrain) : [];
  const label = [description ?? [], spoken].flat().join(" ") || undefined;

  return (
    <div class="board" aria-hidden={label === undefined}>
      <Wood />
      <svg viewBox={`${-margin} ${-margin} ${extent} ${extent}`} role="img" aria-label={label}>
        {position}
        <TerrainContext.Provider value={terrain}>{children}</TerrainContext.Provider>
      </svg>
    </div>
  );
}
