import { ChartBoard } from "../board/ChartBoard";
import { GridLines } from "../board/GridLines";
import { frameOf, type Point, spotOf, viewBoxOf } from "../board/grid";
import { type AnyBoard, gridIn } from "../board/surface";
import { ringPath, symbolPath } from "../board/symbols";
import { Portals, Seam, Walls } from "../board/Terrain";
import { useLook } from "../look/current";
import type { Chart } from "../wire/generated";

interface ThumbnailProps {
  board: AnyBoard;
  chart: Chart | undefined;
  /** Each side's points. */
  stones: readonly (readonly Point[])[];
}

/** A small board for a long list: it has no canvas of wood, and one path for each side's stones. */
export function Thumbnail({ board, chart, stones }: ThumbnailProps) {
  const { theme, symbols } = useLook();
  const grid = gridIn(board);
  if (!grid) return <ChartBoard chart={chart} stones={stones} />;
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
