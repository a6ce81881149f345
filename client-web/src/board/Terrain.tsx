/** Walls, portals and the seam of a torus. */

import { createContext } from "preact";
import type { GridSetup } from "../wire/generated";
import { type Point, spotOf } from "./grid";
import "./terrain.css";

/** The terrain of the board that a mark is drawn on. */
export const TerrainContext = createContext<GridSetup | undefined>(undefined);

/** Five arms that wind in from a portal's rim. */
const WHIRL = Array.from({ length: 5 }, (_, arm) => {
  const polar = (radius: number, turns: number) => {
    const angle = 2 * Math.PI * (arm / 5 + turns);
    return `${(radius * Math.cos(angle)).toFixed(3)} ${(radius * Math.sin(angle)).toFixed(3)}`;
  };
  return `M${polar(0.28, 0)}Q${polar(0.55, 0.1)} ${polar(0.5, 0.27)}Q${polar(0.43, 0.17)} ${polar(0.28, 0.13)}z`;
}).join("");

interface PieceProps {
  at: Point;
  size: number;
  look?: "ghost" | "pending" | undefined;
}

export function Walls({ terrain: { walls, size } }: { terrain: GridSetup }) {
  return (
    <g class="board-walls">
      {[...new Set(walls)].map((at) => (
        <Wall key={at} at={at} size={size} />
      ))}
    </g>
  );
}

export function Wall({ at, size, look }: PieceProps) {
  const { x, y } = spotOf(at, size);
  return (
    <g class="wall" data-point={at} data-look={look} transform={`translate(${x} ${y})`}>
      <rect class="wall-shadow" x="-.45" y="-.42" width=".96" height=".96" rx=".1" />
      <rect x="-.47" y="-.47" width=".94" height=".94" rx=".07" />
      <path d="M-.47 -.157h.94M-.47 .157h.94M0 -.47v.313M-.235 -.157v.314M.235 -.157v.314M0 .157v.313" />
    </g>
  );
}

export function Portals({ terrain: { portals, size } }: { terrain: GridSetup }) {
  return (
    <g class="board-portals">
      {portals.flatMap((pair, index) =>
        pair.map((at) => <Portal key={at} at={at} size={size} index={index} />),
      )}
    </g>
  );
}

/** The two ends of a pair share a colour and a number. */
export function Portal({ at, size, look, index }: PieceProps & { index: number }) {
  const { x, y } = spotOf(at, size);
  return (
    <g
      class="portal"
      data-point={at}
      data-pair={index + 1}
      data-look={look}
      transform={`translate(${x} ${y})`}
    >
      <circle class="portal-well" r=".48" />
      <path class="portal-whirl" d={WHIRL} />
      <circle class="portal-eye" r=".3" />
      <text transform="scale(0.01)" font-size={index < 9 ? 48 : 40}>
        {index + 1}
      </text>
    </g>
  );
}

/** The lines run on to a dashed border, and come back in on the opposite side. `bare` leaves only the border. */
export function Seam({ size, bare }: { size: number; bare?: boolean }) {
  const stubs = Array.from({ length: size }, (_, n) => {
    return `M-.5 ${n}H0M${size - 1} ${n}h.5M${n} -.5V0M${n} ${size - 1}v.5`;
  });
  return (
    <g class="board-seam">
      {!bare && <path d={stubs.join("")} />}
      <rect x="-.5" y="-.5" width={size} height={size} />
    </g>
  );
}
