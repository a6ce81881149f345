/** What lies under the stones and stays as it is during a game. */

import { useLook } from "../look/current";
import { GridLines } from "./GridLines";
import { frameOf, spotOf } from "./grid";
import { columnName, spiralNumbers } from "./pointNames";
import { Seam } from "./Terrain";

/** The height of a spiral number in hundredths of a cell: the most at which the board's longest one fits. */
const NUMBER_SIZES = { twoDigits: 46, threeDigits: 44 };

export function Ground({ size, labelled, torus }: { size: number; labelled: boolean; torus: boolean }) {
  const { theme, coordinates } = useLook();
  const numbers = labelled && coordinates === "spiral" ? spiralNumbers(size) : undefined;
  return (
    <>
      <GridLines size={size} numbers={numbers} />
      {torus && <Seam size={size} />}
      {numbers && <SpiralNumbers size={size} numbers={numbers} />}
      {labelled && !numbers && <EdgeLabels size={size} bordered={torus || theme === "paper"} />}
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

function SpiralNumbers({ size, numbers }: { size: number; numbers: readonly number[] }) {
  const height = numbers.length < 100 ? NUMBER_SIZES.twoDigits : NUMBER_SIZES.threeDigits;
  return (
    <g class="board-labels" data-kind="spiral" transform="scale(0.01)" font-size={height}>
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
