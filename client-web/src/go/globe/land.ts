import { Vector3 } from "three";
import type { Point } from "../../board/grid";
import type { Surface } from "../../wire/generated";
import { cylinder, levels, torus } from "./lattices";
import { solid, sphere, triangle } from "./polygons";
import { type Placed, type Shape, UP } from "./shape";

/** Where a piece stands, and how large it is there. */
export interface Spot extends Placed {
  radius: number;
}

/** A surface, measured. */
export interface Land {
  shape: Shape;
  spots: Spot[];
  neighbours: readonly (readonly Point[])[];
  /** The usual distance between neighbours. */
  spacing: number;
  /** From the centre to the furthest piece. */
  reach: number;
}

const NOWHERE: Spot = { at: new Vector3(), up: UP, radius: 0 };

/** Undefined for a square board, or one that lacks its mesh. */
export function landOf(board: Surface, neighbours: Land["neighbours"]): Land | undefined {
  const shape = shapeOf(board);
  if (!shape) return undefined;
  const placed = shape.coordinates.map((coordinates) => shape.place(coordinates));
  const nearest = placed.map(({ at }, point) =>
    Math.min(...(neighbours[point] ?? []).map((other) => at.distanceTo(placed[other]?.at ?? at))),
  );
  const spacing = nearest.toSorted((one, other) => one - other)[nearest.length >> 1] ?? 1;
  const extent = Math.max(...placed.map(({ at }) => at.length()));
  const usual = Math.min((shape.radius ?? 0.45) * spacing, 0.19 * extent);
  const spots = placed.map(({ at, up }, point) => ({
    at,
    up: shape.ups?.[point] ?? up,
    radius: Math.min(usual, 0.52 * (nearest[point] ?? spacing)),
  }));
  return { shape, spots, neighbours, spacing, reach: extent + 1.3 * usual };
}

export function spotAt({ spots }: Land, at: Point): Spot {
  return spots[at] ?? NOWHERE;
}

function shapeOf(board: Surface): Shape | undefined {
  switch (board.kind) {
    case "sphere":
      return board.mesh && sphere(board.mesh, board.points);
    case "mesh":
      return board.mesh && solid(board.mesh, board.points);
    case "cylinder":
      return cylinder(board.around, board.rows);
    case "torus":
      return torus(board.around, board.rows);
    case "triangle":
      return triangle(board.side);
    case "levels":
      return levels(board.size, board.levels);
    case "grid":
      return undefined;
  }
}
