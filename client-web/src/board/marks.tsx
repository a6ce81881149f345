/** What can be drawn over a board's stones. */

import { type Pair, type Point, spotOf } from "./grid";

interface At {
  at: Point;
  size: number;
}

export function LastMove({ at, size, side }: At & { side: number }) {
  const { x, y } = spotOf(at, size);
  return <circle class="mark-last" data-side={side} cx={x} cy={y} r="0.2" />;
}

/** Marks a stone that is about to go, or a point that one has just left. */
export function Cross({ at, size, look }: At & { look: "doomed" | "vacated" }) {
  const { x, y } = spotOf(at, size);
  return <path class="mark-cross" data-look={look} d={`M${x - 0.18} ${y - 0.18}l.36 .36m0 -.36l-.36 .36`} />;
}

/** A solid ring is a pair that the viewer can remove now; a dashed one is any other dead pair. */
export function PairRing({ pair, size, removable }: { pair: Pair; size: number; removable: boolean }) {
  const from = spotOf(pair[0], size);
  const to = spotOf(pair[1], size);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <rect
      class="mark-pair"
      data-removable={removable}
      transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}
      x="-0.53"
      y="-0.53"
      width={length + 1.06}
      height="1.06"
      rx="0.53"
    />
  );
}

export function WinningLine({ points, size }: { points: readonly Point[]; size: number }) {
  const spots = points.map((point) => spotOf(point, size));
  return (
    <g class="mark-win">
      {spots.map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r="0.49" />
      ))}
      <polyline points={spots.map(({ x, y }) => `${x},${y}`).join(" ")} pathLength={1} />
    </g>
  );
}

/** Lines across the whole board, which show a point that a finger hides. */
export function Crosshair({ at, size }: At) {
  const { x, y } = spotOf(at, size);
  return <path class="mark-crosshair" d={`M-.5 ${y}H${size - 0.5}M${x} -.5V${size - 0.5}`} />;
}

export function KeyboardCursor({ at, size }: At) {
  const { x, y } = spotOf(at, size);
  const box = { x: x - 0.54, y: y - 0.54, width: 1.08, height: 1.08, rx: 0.2 };
  return (
    <g class="mark-cursor">
      <rect {...box} />
      <rect {...box} />
    </g>
  );
}
