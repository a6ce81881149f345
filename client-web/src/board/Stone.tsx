import { createContext, type VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { useLook } from "../look/current";
import type { SymbolStyle } from "../look/look";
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
  const { x, y } = spotOf(at, size);
  return (
    <g transform={`translate(${x} ${y})`} data-point={at} data-side={side} data-look={look} class="stone">
      {theme === "paper" ? (
        <>
          <rect class="stone-cell" x="-.46" y="-.46" width=".92" height=".92" />
          <SymbolMark symbols={symbols} side={side} at={at} />
        </>
      ) : (
        <>
          <circle class="stone-shadow" cx="0.04" cy="0.07" r="0.56" fill={`url(#${shading}shadow)`} />
          <circle class="stone-body" r="0.462" fill={`url(#${shading}${side})`} />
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
}

/** The stones of a position. Preact skips an element that it has seen, so a step draws only what has changed. */
export function Stones({ stones, size, last }: StonesProps) {
  const drawn = useMemo(() => new Map<number, VNode>(), [size]);
  function stone(at: Point, side: number) {
    if (at === last) return <Stone key={at} at={at} side={side} size={size} look="fresh" />;
    const id = side * size * size + at;
    const known = drawn.get(id) ?? <Stone key={at} at={at} side={side} size={size} />;
    drawn.set(id, known);
    return known;
  }
  return <g class="board-stones">{stones.flatMap((points, side) => points.map((at) => stone(at, side)))}</g>;
}

/** A stone or a symbol beside text. The text must name the side too. */
export function StoneIcon({ side }: { side: number }) {
  const { theme, symbols } = useLook();
  return (
    <span class="stone-icon" data-side={side} data-surface={theme} aria-hidden="true">
      {theme === "paper" && (
        <svg viewBox="-.46 -.46 .92 .92" aria-hidden="true">
          <SymbolMark symbols={symbols} side={side} at={0} />
        </svg>
      )}
    </span>
  );
}

function SymbolMark({ symbols, side, at }: { symbols: SymbolStyle; side: number; at: Point }) {
  return <path class="symbol" data-style={symbols} d={`M0 0${symbolPath(symbols, side, at)}`} />;
}

/** The gradients that a board's stones refer to. */
export function StoneShading({ id }: { id: string }) {
  return (
    <defs>
      <radialGradient id={`${id}shadow`}>
        <stop offset="0.68" stop-color="#1a0d00" stop-opacity="0.5" />
        <stop offset="1" stop-color="#1a0d00" stop-opacity="0" />
      </radialGradient>
      {[0, 1].map((side) => (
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
