/** What has been built in the editor, kept apart from the board's size so that a change of size loses nothing. */

import { centreOf, type Point, pointAt, spotOf } from "../board/grid";
import type { GridSetup } from "../wire/generated";

/** How far right of the centre, and how far down. */
export type Offset = readonly [number, number];

export interface Layout {
  walls: readonly Offset[];
  portals: readonly (readonly [Offset, Offset])[];
  torus: boolean;
}

export const EMPTY_LAYOUT: Layout = { walls: [], portals: [], torus: false };

/** The part of a layout that lies on a board of this size. */
export function gridOf({ walls, portals, torus }: Layout, size: number): GridSetup {
  return {
    size,
    walls: walls.flatMap((wall) => pointOf(wall, size) ?? []),
    portals: portals
      .map(([one, other]) => [pointOf(one, size), pointOf(other, size)])
      .filter((ends): ends is [Point, Point] => !ends.includes(null)),
    torus,
  };
}

export function layoutOf({ size, walls, portals, torus }: GridSetup): Layout {
  return {
    walls: walls.map((at) => offsetOf(at, size)),
    portals: portals.map(([one, other]) => [offsetOf(one, size), offsetOf(other, size)]),
    torus,
  };
}

export function withWall(layout: Layout, at: Point, size: number): Layout {
  return { ...layout, walls: [...layout.walls, offsetOf(at, size)] };
}

export function withPortal(layout: Layout, one: Point, other: Point, size: number): Layout {
  return { ...layout, portals: [...layout.portals, [offsetOf(one, size), offsetOf(other, size)]] };
}

/** Without the wall or the whole portal pair that is drawn on a point. */
export function erased(layout: Layout, at: Point, size: number): Layout {
  const isDrawnThere = (ends: readonly Offset[]) => {
    const points = ends.map((end) => pointOf(end, size));
    return points.includes(at) && !points.includes(null);
  };
  return {
    ...layout,
    walls: layout.walls.filter((wall) => !isDrawnThere([wall])),
    portals: layout.portals.filter((ends) => !isDrawnThere(ends)),
  };
}

function offsetOf(at: Point, size: number): Offset {
  const { x, y } = spotOf(at, size);
  const centre = spotOf(centreOf(size), size);
  return [x - centre.x, y - centre.y];
}

function pointOf([right, down]: Offset, size: number): Point | null {
  const centre = spotOf(centreOf(size), size);
  return pointAt({ x: centre.x + right, y: centre.y + down }, size);
}
