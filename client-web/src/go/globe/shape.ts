/** A surface in space. It is described in coordinates of its own, which `place` bends into shape. */

import { Vector3 } from "three";
import type { Point } from "../../board/grid";

export type Corners = [Vector3, Vector3, Vector3];

export interface Placed {
  at: Vector3;
  up: Vector3;
}

/** A triangle of the ground, all of which belongs to one point and has one tile's colour. */
export interface Shard {
  /** The first is at its point. */
  corners: Corners;
  /** Null for a rim or a lid, which is not bent. */
  point: Point | null;
  tile: number;
}

export interface Shape {
  /** Of each point. */
  coordinates: Vector3[];
  place(coordinates: Vector3): Placed;
  /** Each point's way up, where the ground is flat faces at any angle. */
  ups?: Vector3[];
  shards: Shard[];
  /** The borders of tiles, where no tube runs along them. */
  seams: [Vector3, Vector3][];
  /** The corners of the way between two neighbours, if that is not straight. */
  route?: (from: Point, to: Point) => Vector3[];
  /** Into how many steps the way to a neighbour is cut, to follow the curve. */
  steps: number;
  /** How far above the equator the camera begins, in degrees. */
  pitch: number;
  /** An open one is seen whole from above. */
  kind: "planet" | "closed" | "open";
  /** Of a piece, as a share of the distance between neighbours. */
  radius?: number;
}

export const UP = new Vector3(0, 1, 0);

export function flat(coordinates: Vector3): Placed {
  return { at: coordinates.clone(), up: UP };
}

export function middleOf(corners: readonly Vector3[]): Vector3 {
  return corners.reduce((sum, corner) => sum.add(corner), new Vector3()).divideScalar(corners.length);
}

/** A board's body, under an outline that lies flat. */
export function slab(outline: readonly Vector3[], thickness: number): Shard[] {
  const below = (corner: Vector3) => corner.clone().addScaledVector(UP, -thickness);
  const middle = middleOf(outline);
  return sidesOf(outline).flatMap(([from, to]) => {
    const faces: Corners[] = [
      [middle, from, to],
      [from, below(from), to],
      [to, below(from), below(to)],
    ];
    return faces.map((corners) => ({ corners, point: null, tile: 0 }));
  });
}

/** Each corner of a polygon with the next. */
export function sidesOf<Corner>(corners: readonly Corner[]): [Corner, Corner][] {
  return corners.map((corner, index) => [corner, corners[(index + 1) % corners.length] ?? corner]);
}
