import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useLook } from "../look/current";
import { Bands } from "./Bands";
import { type Point, spotOf } from "./grid";
import { symbolPath } from "./symbols";
import "./stones.css";

/** What the ids of a board's gradients begin with. */
export const ShadingContext = createContext("");

interface StoneProps {
  at: Point;
  side: number;
  size: number;
  look?: "fresh" | "ghost" | "pending" | "leaving" | undefined;
}

/** A stone, or on paper its side's symbol. */
export function Stone({ at, side, size, look }: StoneProps) {
  const { theme, symbols } = useLook();
  const shading = useContext(ShadingContext);
  // Placed with no transform, since the browser works through each of those at every step.
  const { x, y } = spotOf(at, size);
  return (
    <g data-point={at} data-side={side} data-look={look} class="stone">
      {theme === "paper" ? (
        <>
          <rect class="stone-cell" x={x - 0.46} y={y - 0.46} width=".92" height=".92" />
          <path class="symbol" data-style={symbols} d={`M${x} ${y}${symbolPath(symbols, side, at)}`} />
        </>
      ) : (
        <>
          <circle class="stone-shadow" cx={x + 0.04} cy={y + 0.07} r="0.56" fill={`url(#${shading}shadow)`} />
          <circle class="stone-body" cx={x} cy={y} r="0.462" fill={`url(#${shading}${side})`} />
        </>
      )}
    </g>
  );
}

interface StonesProps {
  /** Each side's points. */
  stones: readonly (readonly Point[])[];
  size: number;
  last: Point | null;
  viewBox: string;
}

export function Stones({ stones, size, last, viewBox }: StonesProps) {
  const pieces = stones.flatMap((points, side) =>
    points.map((at) => ({ at, side, signature: 2 * side + Number(at === last) })),
  );
  return (
    <Bands
      name="board-stones"
      viewBox={viewBox}
      pieces={pieces}
      draw={({ at, side }) => (
        <Stone key={at} at={at} side={side} size={size} look={at === last ? "fresh" : undefined} />
      )}
      inputs={[size]}
    />
  );
}

/** A stone or a symbol beside text. The text must name the side too. */
export function StoneIcon({ side }: { side: number }) {
  return <span class="stone-icon" data-side={side} data-surface={useLook().theme} aria-hidden="true" />;
}

/** The gradients that a board's stones refer to. */
export function StoneShading({ id }: { id: string }) {
  return (
    <defs>
      <radialGradient id={`${id}shadow`}>
        <stop offset="0.68" stop-color="#1a0d00" stop-opacity="0.5" />
        <stop offset="1" stop-color="#1a0d00" stop-opacity="0" />
      </radialGradient>
      {[0, 1, 2, 3].map((side) => (
        <radialGradient
          key={side}
          id={`${id}${side}`}
          data-side={side}
          cx="0.42"
          cy="0.38"
          r="0.66"
          fx="0.33"
          fy="0.26"
        >
          <stop offset="0" class="shading-light" />
          <stop offset={side === 0 ? 0.48 : 0.58} class="shading-body" />
          <stop offset="1" class="shading-edge" />
        </radialGradient>
      ))}
    </defs>
  );
}
