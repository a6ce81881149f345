import { type Point, spotOf } from "./grid";

interface StoneProps {
  at: Point;
  side: number;
  size: number;
  look?: "fresh" | "ghost" | "pending" | "leaving" | undefined;
}

export function Stone({ at, side, size, look }: StoneProps) {
  const { x, y } = spotOf(at, size);
  return (
    <g transform={`translate(${x} ${y})`} data-point={at} data-side={side} data-look={look} class="stone">
      <g>
        <circle cx="0.04" cy="0.07" r="0.56" fill="url(#stone-shadow)" />
        <circle r="0.475" fill={`url(#stone-${side})`} />
      </g>
    </g>
  );
}

/** A stone beside text. The text must name the colour too. */
export function StoneIcon({ side }: { side: number }) {
  return <span class="stone-icon" data-side={side} aria-hidden="true" />;
}

/** The shading that every board's stones refer to. Rendered once for the page. */
export function StoneShading() {
  return (
    <svg class="visually-hidden" aria-hidden="true">
      <radialGradient id="stone-shadow">
        <stop offset="0.68" stop-color="#2b1600" stop-opacity="0.55" />
        <stop offset="1" stop-color="#2b1600" stop-opacity="0" />
      </radialGradient>
      {[0, 1].map((side) => (
        <radialGradient
          key={side}
          id={`stone-${side}`}
          data-side={side}
          cx="0.42"
          cy="0.38"
          r="0.66"
          fx="0.33"
          fy="0.26"
        >
          <stop offset="0" class="stone-light" />
          <stop offset={side === 0 ? 0.48 : 0.58} class="stone-body" />
          <stop offset="1" class="stone-edge" />
        </radialGradient>
      ))}
    </svg>
  );
}
