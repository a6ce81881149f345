/** What can be drawn over a board's stones. On paper no mark is a bare ring or cross, since those are the stones. */

import { useContext } from "preact/hooks";
import { useLook } from "../look/current";
import type { Direction, GridSetup } from "../wire/generated";
import { type Pair, type Point, spotOf } from "./grid";
import { directionOf, routeOf } from "./strokes";
import { TerrainContext } from "./Terrain";
import "./marks.css";

interface At {
  at: Point;
  size: number;
}

/** A square about the middle of a cell. */
export function square(side: number, rx = 0) {
  return { x: -side / 2, y: -side / 2, width: side, height: side, rx };
}

/** The transform that puts the origin on a point. */
export function onPoint(at: Point, size: number): string {
  const { x, y } = spotOf(at, size);
  return `translate(${x} ${y})`;
}

export function LastMove({ at, size, side }: At & { side: number }) {
  const paper = useLook().theme === "paper";
  return (
    <g class="mark-last" data-side={side} transform={onPoint(at, size)}>
      {paper ? <rect {...square(0.95, 0.06)} /> : <circle r="0.2" />}
    </g>
  );
}

const CROSS = "M-.18 -.18l.36 .36m0 -.36l-.36 .36";
const STRIKE = "M-.38 0H.38";

/** Marks a stone that is about to go, or a point that one has just left. On paper it is struck out, or rubbed out. */
export function Cross({ at, size, look }: At & { look: "doomed" | "vacated" }) {
  const paper = useLook().theme === "paper";
  const stroke = paper ? STRIKE : CROSS;
  return (
    <g class="mark-cross" data-look={look} transform={onPoint(at, size)}>
      {paper && <rect {...square(0.84, 0.12)} />}
      {!(paper && look === "vacated") && (
        <>
          <path class="mark-halo" d={stroke} />
          <path d={stroke} />
        </>
      )}
    </g>
  );
}

/** A point that Black may not play in Renju. */
export function ForbiddenMark({ at, size }: At) {
  return (
    <g class="mark-forbidden" data-point={at} transform={onPoint(at, size)}>
      <NumberCover />
      <circle r="0.27" />
      <path d="M-.15 0H.15" />
    </g>
  );
}

/** Hides the spiral number under a mark that is too small to do so itself. */
export function NumberCover() {
  const numbered = useLook().coordinates === "spiral";
  return numbered ? <rect class="mark-cover" x="-.45" y="-.24" width=".9" height=".48" rx=".14" /> : null;
}

/** Points at a cell that a message is about. */
export function FaultMark({ at, size }: At) {
  return (
    <g class="mark-fault" data-point={at} transform={onPoint(at, size)}>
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
  side: number;
  /** Without it the line is taken to be straight. */
  direction: Direction | undefined;
  terrain: GridSetup;
}

export function WinningLine({ points, side, direction, terrain }: WinningLineProps) {
  const { size } = terrain;
  const paper = useLook().theme === "paper";
  const [first = 0, second = 0] = points;
  const way = direction ?? directionOf([first, second], terrain);
  const { strokes, portals } = way ? routeOf(points, way, terrain) : { strokes: [], portals: [] };
  return (
    <g class="mark-win" data-side={side}>
      {[...new Set([...points, ...portals])].map((point) =>
        paper ? (
          <rect key={point} {...square(1)} transform={onPoint(point, size)} />
        ) : (
          <circle key={point} r={portals.includes(point) ? 0.54 : 0.49} transform={onPoint(point, size)} />
        ),
      )}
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
