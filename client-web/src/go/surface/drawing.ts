/** What the globe and the map are both given. */

import type { Point, Spot } from "../../board/grid";
import type { Sketch } from "../../board/sketch";
import type { Side, Surface, SurfaceView } from "../../wire/generated";
import type { GoLayer } from "../layer";

export interface Paints {
  ground: string;
  lines: string;
  sides: readonly string[];
}

/** What stays until the position changes. */
export interface Drawing {
  stones: readonly (readonly Point[])[];
  last: Point | null;
  layer: GoLayer;
  sketch: Sketch;
  labels: ReadonlyMap<Point, string>;
}

/** What the player is pointing at. */
export interface Aiming {
  ghost: { at: Point; side: Side; delegate: boolean } | null;
  selected: Point | null;
  cursor: Point | null;
}

export interface ViewProps {
  board: Surface;
  surface: SurfaceView;
  paints: Paints;
  drawing: Drawing;
  aiming: Aiming;
  /** A picture with no buttons, which leaves the wheel to the page. */
  bare: boolean;
  /** The view puts its handler of keys here, which tells whether it has used one. */
  keys: { current: ((event: KeyboardEvent) => boolean) | null };
  onCursor(at: Point): void;
  /** Null beside the board. */
  onPress(at: Point | null): void;
  onHover?: ((at: Point | null) => void) | undefined;
}

/** The neighbour that lies most nearly in a direction on the screen, or else the point itself. */
export function neighbourTowards(
  from: Point,
  neighbours: readonly Point[],
  [across, down]: readonly [number, number],
  placeOf: (at: Point) => Spot,
): Point {
  const here = placeOf(from);
  const fit = (point: Point) => {
    const { x, y } = placeOf(point);
    // The slant settles a tie between two neighbours, so that the opposite key leads back.
    const along = (x - here.x) * (across - 0.02 * down) + (y - here.y) * (down + 0.02 * across);
    return point === from ? 0.2 : along / Math.hypot(x - here.x, y - here.y);
  };
  return neighbours.reduce((best, point) => (fit(point) > fit(best) ? point : best), from);
}
