/** Where the pen goes between stones that the server says are neighbours on a line. */

import type { Direction, GridSetup } from "../wire/generated";
import { type Pair, type Point, portalAt, type Spot, spotOf } from "./grid";

export interface Route {
  /** Straight pieces, in order. One ends at a portal or the seam, and the next starts on its other side. */
  strokes: [Spot, Spot][];
  /** The portal cells that it passes through. */
  portals: Point[];
}

const DIRECTIONS = [-1, 0, 1].flatMap((dy) =>
  [-1, 0, 1].filter((dx) => dx !== 0 || dy !== 0).map((dx): Direction => [dx, dy]),
);

/** How to draw a line of stones that runs in a direction. */
export function routeOf(points: readonly Point[], direction: Direction, terrain: GridSetup): Route {
  const route: Route = { strokes: [], portals: [] };
  for (const from of points.slice(0, -1)) {
    const { strokes, portals } = step(from, direction, terrain);
    const [first, ...rest] = strokes;
    const open = route.strokes.at(-1);
    if (open && first) open[1] = first[1];
    route.strokes.push(...(open ? rest : strokes));
    route.portals.push(...portals);
  }
  return route;
}

/** The way from a pair's first stone to its second, through a portal or the seam if need be. */
export function directionOf([from, to]: Pair, terrain: GridSetup): Direction | undefined {
  return DIRECTIONS.find((direction) => step(from, direction, terrain).to === to);
}

function step(from: Point, [dx, dy]: Direction, terrain: GridSetup): Route & { to: Point | null } {
  const { size, torus } = terrain;
  const strokes: Route["strokes"] = [];
  const wrap = (coordinate: number) => (coordinate + size) % size;

  function leave(cell: Point): Point | null {
    const start = spotOf(cell, size);
    const end = { x: wrap(start.x + dx), y: wrap(start.y + dy) };
    if (end.x === start.x + dx && end.y === start.y + dy) strokes.push([start, end]);
    else if (!torus) return null;
    else {
      strokes.push([start, { x: start.x + dx / 2, y: start.y + dy / 2 }]);
      strokes.push([{ x: end.x - dx / 2, y: end.y - dy / 2 }, end]);
    }
    return end.y * size + end.x;
  }

  const next = leave(from);
  const portal = next === null ? undefined : portalAt(terrain, next);
  if (next === null || !portal) return { strokes, portals: [], to: next };
  return { strokes, portals: [next, portal.partner], to: leave(portal.partner) };
}
