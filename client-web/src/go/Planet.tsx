import "../board/board.css";
import "../board/stones.css";

/** The angle that a honeycomb's edge takes up, seen from the planet's centre. */
const EDGE = 0.3;

/** A corner of a honeycomb, laid over a ball. The upper ones are at the top of their upright edge. */
function corner(column: number, row: number, upper: boolean): [number, number, number] {
  const [x, y] = [Math.sqrt(3) * (column + row / 2) * EDGE, (1.5 * row + (upper ? -0.5 : 0.5)) * EDGE];
  const angle = Math.min(Math.hypot(x, y), Math.PI / 2);
  const scale = Math.sin(angle) / Math.hypot(x, y);
  return [x * scale, y * scale, 0.075 + 0.055 * Math.cos(angle)];
}

function honeycomb(): string {
  const range = Array.from({ length: 9 }, (_, index) => index - 4);
  const at = (...place: Parameters<typeof corner>) =>
    corner(...place)
      .slice(0, 2)
      .map((along) => along.toFixed(2));
  const edges = (column: number, row: number) =>
    [at(column, row, true), at(column, row + 1, true), at(column - 1, row + 1, true)].map(
      (to) => `M${at(column, row, false)}L${to}`,
    );
  return range.flatMap((row) => range.flatMap((column) => edges(column, row))).join("");
}

const STONES: [side: number, column: number, row: number, upper: boolean][] = [
  [1, 0, 0, true],
  [0, 0, 0, false],
  [0, 0, -1, false],
  [1, 1, 0, false],
  [0, -1, 1, true],
  [1, 2, -1, false],
  [1, 0, 1, false],
  [0, -1, -1, false],
  [0, -2, 1, false],
  [1, 1, -2, false],
];

/** Go's picture among the games. */
export function Planet() {
  return (
    <div class="board chart" aria-hidden="true">
      <svg viewBox="-1.15 -1.15 2.3 2.3" aria-hidden="true">
        <circle r="1.04" fill="#82b9ff" opacity="0.35" />
        <circle class="chart-ground" r="1" />
        <path d={honeycomb()} stroke="var(--board-line)" stroke-width="0.018" />
        <path d="M.7 -.71A1 1 0 0 1 -.71 .7A1.12 1.12 0 0 0 .7 -.71" fill="#141d33" opacity="0.25" />
        {STONES.map(([side, ...place]) => {
          const [cx, cy, r] = corner(...place);
          return <circle key={place.join()} data-side={side} fill="var(--side)" {...{ cx, cy, r }} />;
        })}
      </svg>
    </div>
  );
}
