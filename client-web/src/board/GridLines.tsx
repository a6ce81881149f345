import { signal } from "@preact/signals";
import { frameOf, spotOf, starPoints } from "./grid";
import { columnName } from "./pointNames";

const pixelRatio = signal(devicePixelRatio);
addEventListener("resize", () => {
  pixelRatio.value = devicePixelRatio;
});

/** The lines, star points and edge labels of a square board. */
export function GridLines({ size, labelled, seam }: { size: number; labelled: boolean; seam: boolean }) {
  const last = size - 1;
  const lines = Array.from({ length: size }, (_, line) => line);
  const { margin, labelSize } = frameOf(size, labelled);
  const gutter = (margin + (seam ? 0.53 : 0.46)) / 2;
  // A whole number of device pixels, so that all lines are equally sharp at any zoom.
  const width = Math.max(1, Math.round(pixelRatio.value * 0.7)) / pixelRatio.value;
  return (
    <>
      <path
        class="board-lines"
        stroke-width={width}
        d={lines.map((n) => `M0 ${n}H${last}M${n} 0V${last}`).join("")}
      />
      {starPoints(size).map((point) => {
        const { x, y } = spotOf(point, size);
        return <circle key={point} class="board-star" cx={x} cy={y} r={Math.min(0.1, 0.03 + size * 0.004)} />;
      })}
      {labelled && (
        // Browsers round very small font sizes, so the labels are set large and scaled down.
        <g class="board-labels" transform="scale(0.01)" font-size={labelSize * 100}>
          {lines.map((n) => (
            <g key={n}>
              <text x={n * 100} y={(last + gutter) * 100}>
                {columnName(n)}
              </text>
              <text x={-gutter * 100} y={n * 100}>
                {size - n}
              </text>
            </g>
          ))}
        </g>
      )}
    </>
  );
}
