import { signal } from "@preact/signals";
import { useLook } from "../look/current";
import { spotOf, starPoints } from "./grid";

const pixelRatio = signal(devicePixelRatio);
addEventListener("resize", () => {
  pixelRatio.value = devicePixelRatio;
});

/** What a spiral number on a crossing keeps clear of lines on each side, in cells. */
const CLEAR_ACROSS = [0.22, 0.34, 0.43];
const CLEAR_DOWN = 0.27;

interface GridLinesProps {
  size: number;
  /** Each point's spiral number, where those are drawn. */
  numbers?: readonly number[] | undefined;
}

/** The lines and star points of a square board. They cross at the points, or on paper run between them. */
export function GridLines({ size, numbers }: GridLinesProps) {
  const paper = useLook().theme === "paper";
  // A whole number of device pixels, so that all lines are equally sharp at any zoom.
  const width = Math.max(1, Math.round(pixelRatio.value * 0.7)) / pixelRatio.value;
  const lines = paper ? ruled(-0.5, size + 1) : numbers ? betweenNumbers(size, numbers) : ruled(0, size);
  const radius = Math.min(0.1, 0.03 + size * 0.004) * (paper ? 0.7 : 1);
  return (
    <>
      <path class="board-lines" stroke-width={width} d={lines} />
      {!numbers &&
        starPoints(size).map((point) => {
          const { x, y } = spotOf(point, size);
          return <circle key={point} class="board-star" cx={x} cy={y} r={radius} />;
        })}
    </>
  );
}

function ruled(first: number, count: number): string {
  const last = first + count - 1;
  return Array.from(
    { length: count },
    (_, n) => `M${first} ${first + n}H${last}M${first + n} ${first}V${last}`,
  ).join("");
}

function betweenNumbers(size: number, numbers: readonly number[]): string {
  const clear = (point: number) => CLEAR_ACROSS[String(numbers[point]).length - 1] ?? 0;
  const pieces = numbers.map((_, point) => {
    const { x, y } = spotOf(point, size);
    const right = x < size - 1 ? `M${x + clear(point)} ${y}H${x + 1 - clear(point + 1)}` : "";
    return y < size - 1 ? `${right}M${x} ${y + CLEAR_DOWN}V${y + 1 - CLEAR_DOWN}` : right;
  });
  return pieces.join("");
}
