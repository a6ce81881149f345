import { GridLines } from "../board/GridLines";
import { frameOf, type Point, spotOf, viewBoxOf } from "../board/grid";
import { ringPath, symbolPath } from "../board/symbols";
import { Portals, Seam, Walls } from "../board/Terrain";
import { useLook } from "../look/current";
import type { GridSetup } from "../wire/generated";

interface ThumbnailProps {
  grid: GridSetup;
  /** Each side's points. */
  stones: readonly (readonly Point[])[];
}

/** A small board for a long list: it has no canvas of wood, and one path for each side's stones. */
export function Thumbnail({ grid, stones }: ThumbnailProps) {
  const { theme, symbols } = useLook();
  const paper = theme === "paper";
  const piece = (at: Point, side: number) => {
    const { x, y } = spotOf(at, grid.size);
    return `M${x} ${y}${paper ? symbolPath(symbols, side, at) : ringPath(0.46)}`;
  };
  return (
    <div class="board thumbnail" data-surface={theme} aria-hidden="true">
      <svg viewBox={viewBoxOf(frameOf(grid.size, false))} aria-hidden="true">
        <GridLines size={grid.size} />
        {grid.torus && <Seam size={grid.size} />}
        <Walls terrain={grid} />
        {stones.map((points, side) => (
          <path
            key={side}
            class={paper ? "symbol" : "thumbnail-stones"}
            data-style={symbols}
            data-side={side}
            d={points.map((at) => piece(at, side)).join("")}
          />
        ))}
        <Portals terrain={grid} />
      </svg>
    </div>
  );
}
