/** What lies under the stones and stays as it is during a game. */

import { useLook } from "../look/current";
import { GridLines, type Spiral } from "./GridLines";
import { frameOf, spotOf } from "./grid";
import { columnName, spiralNumbers } from "./pointNames";
import { Seam } from "./Terrain";

/** The height of spiral numbers, in cells. On a crossing they leave room for the lines between them. */
const NUMBER_HEIGHTS = {
  paper: { twoDigits: 0.46, threeDigits: 0.43 },
  stone: { twoDigits: 0.42, threeDigits: 0.39 },
};

export function Ground({ size, labelled, torus }: { size: number; labelled: boolean; torus: boolean }) {
  const { theme, coordinates } = useLook();
  const height = NUMBER_HEIGHTS[theme][size * size < 100 ? "twoDigits" : "threeDigits"];
  const spiral = labelled && coordinates === "spiral" ? { numbers: spiralNumbers(size), height } : undefined;
  return (
    <>
      <GridLines size={size} spiral={spiral} />
      {torus && <Seam size={size} bare={spiral !== undefined} />}
      {spiral && <SpiralNumbers size={size} {...spiral} />}
      {labelled && !spiral && <EdgeLabels size={size} bordered={torus || theme === "paper"} />}
    </>
  );
}

// Browsers round very small font sizes, so both kinds of label are set large and scaled down.

function EdgeLabels({ size, bordered }: { size: number; bordered: boolean }) {
  const { margin, labelSize } = frameOf(size, true);
  const gutter = (margin + (bordered ? 0.53 : 0.46)) / 2;
  return (
    <g class="board-labels" data-kind="edge" transform="scale(0.01)" font-size={labelSize * 100}>
      {Array.from({ length: size }, (_, n) => (
        <g key={n}>
          <text x={n * 100} y={(size - 1 + gutter) * 100}>
            {columnName(n)}
          </text>
          <text x={-gutter * 100} y={n * 100}>
            {size - n}
          </text>
        </g>
      ))}
    </g>
  );
}

function SpiralNumbers({ size, numbers, height }: Spiral & { size: number }) {
  return (
    <g class="board-labels" data-kind="spiral" transform="scale(0.01)" font-size={Math.round(height * 100)}>
      {numbers.map((number, point) => {
        const { x, y } = spotOf(point, size);
        return (
          <text key={point} x={x * 100} y={y * 100}>
            {number}
          </text>
        );
      })}
    </g>
  );
}
