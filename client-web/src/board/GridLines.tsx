import { signal } from "@preact/signals";
import { useLook } from "../look/current";
import { spotOf, starPoints } from "./grid";

const pixelRatio = signal(devicePixelRatio);
addEventListener("resize", () => {
  pixelRatio.value = devicePixelRatio;
});

/** What a number on a crossing keeps clear of lines on each side, as shares of its height. */
const CLEAR = { perDigit: 0.3, across: 0.17, down: 0.6 };

export interface Spiral {
  /** Each point's. */
  numbers: readonly number[];
  /** In cells. */
  height: number;
}

interface GridLinesProps {
  size: number;
  /** Where spiral numbers are drawn. */
  spiral?: Spiral | undefined;
}

/** The lines and star points of a square board. They cross at the points, or on paper run between them. */
export function GridLines({ size, spiral }: GridLinesProps) {
  const paper = useLook().theme === "paper";
  // A whole number of device pixels, so that all lines are equally sharp at any zoom.
  const width = Math.max(1, Math.round(pixelRatio.value * 0.7)) / pixelRatio.value;
  const lines = paper ? ruled(-0.5, size + 1) : spiral ? betweenNumbers(size, spiral) : ruled(0, size);
  const radius = Math.min(0.1, 0.03 + size * 0.004) * (paper ? 0.7 : 1);
  return (
    <>
      <path class="board-lines" stroke-width={width} d={lines} />
      {!spiral &&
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

function betweenNumbers(size: number, { numbers, height }: Spiral): string {
  const clear = (point: number) => height * (CLEAR.across + CLEAR.perDigit * String(numbers[point]).length);
  const down = height * CLEAR.down;
  const pieces = numbers.map((_, point) => {
    const { x, y } = spotOf(point, size);
    const right = x < size - 1 ? `M${x + clear(point)} ${y}H${x + 1 - clear(point + 1)}` : "";
    return y < size - 1 ? `${right}M${x} ${y + down}V${y + 1 - down}` : right;
  });
  return pieces.join("");
}
