/** What can be drawn over a board's stones. */

import { useContext } from "preact/hooks";
import type { Direction, GridSetup } from "../wire/generated";
import { type Pair, type Point, spotOf } from "./grid";
import { directionOf, routeOf } from "./strokes";
import { TerrainContext } from "./Terrain";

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

/** A point that Black may not play in Renju. */
export function ForbiddenMark({ at, size }: At) {
  const { x, y } = spotOf(at, size);
  return (
    <g class="mark-forbidden" data-point={at} transform={`translate(${x} ${y})`}>
      <circle r="0.27" />
      <path d="M-.19 -.19L.19 .19" />
    </g>
  );
}

/** Points at a cell that a message is about. */
export function FaultMark({ at, size }: At) {
  const { x, y } = spotOf(at, size);
  return (
    <g class="mark-fault" data-point={at} transform={`translate(${x} ${y})`}>
      <circle r="0.62" />
      <circle r="0.62" />
    </g>
  );
}

/**
 * A solid ring is a pair that the viewer can remove now; a dashed one is any other dead pair.
 * Where a portal or the seam parts the stones, each has half of the ring, open towards the other.
 */
export function PairRing({ pair, size, removable }: { pair: Pair; size: number; removable: boolean }) {
  const terrain = useContext(TerrainContext);
  const from = spotOf(pair[0], size);
  const to = spotOf(pair[1], size);
  const adjacent = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) === 1;
  const bent = adjacent || !terrain ? undefined : directionOf(pair, terrain);
  const [dx, dy] = bent ?? [to.x - from.x, to.y - from.y];
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
  const reach = Math.hypot(dx, dy) / 2;
  const half = `M${reach} -.53H0a.53 .53 0 0 0 0 1.06H${reach}`;
  return (
    <g class="mark-pair" data-removable={removable}>
      <path d={half} transform={`translate(${from.x} ${from.y}) rotate(${degrees})`} />
      <path d={half} transform={`translate(${to.x} ${to.y}) rotate(${degrees + 180})`} />
    </g>
  );
}

interface WinningLineProps {
  points: readonly Point[];
  /** Without it the line is taken to be straight. */
  direction: Direction | undefined;
  terrain: GridSetup;
}

export function WinningLine({ points, direction, terrain }: WinningLineProps) {
  const { size } = terrain;
  const [first = 0, second = 0] = points;
  const way = direction ?? directionOf([first, second], terrain);
  const { strokes, portals } = way ? routeOf(points, way, terrain) : { strokes: [], portals: [] };
  return (
    <g class="mark-win">
      {[...new Set([...points, ...portals])].map((point) => {
        const { x, y } = spotOf(point, size);
        return <circle key={point} cx={x} cy={y} r={portals.includes(point) ? 0.54 : 0.49} />;
      })}
      {strokes.map((stroke) => {
        const ends = stroke.map(({ x, y }) => `${x},${y}`).join(" ");
        return <polyline key={ends} points={ends} pathLength={1} />;
      })}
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
