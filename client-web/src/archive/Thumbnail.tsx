import { GridLines } from "../board/GridLines";
import { frameOf, type Point, spotOf } from "../board/grid";
import { Portals, Seam, Walls } from "../board/Terrain";
import type { GridSetup } from "../wire/generated";

interface ThumbnailProps {
  grid: GridSetup;
  /** Each side's points. */
  stones: readonly (readonly Point[])[];
}

/** A small board for a long list: it has no canvas of wood, and one path for each side's stones. */
export function Thumbnail({ grid, stones }: ThumbnailProps) {
  const { margin, extent } = frameOf(grid.size, false);
  const disc = (at: Point) => {
    const { x, y } = spotOf(at, grid.size);
    return `M${x - 0.46} ${y}a.46 .46 0 0 0 .92 0a.46 .46 0 0 0 -.92 0`;
  };
  return (
    <div class="board thumbnail" aria-hidden="true">
      <svg viewBox={`${-margin} ${-margin} ${extent} ${extent}`} aria-hidden="true">
        <GridLines size={grid.size} labelled={false} seam={grid.torus} />
        {grid.torus && <Seam size={grid.size} />}
        <Walls terrain={grid} />
        {stones.map((points, side) => (
          <path key={side} class="thumbnail-stones" data-side={side} d={points.map(disc).join("")} />
        ))}
        <Portals terrain={grid} />
      </svg>
    </div>
  );
}
