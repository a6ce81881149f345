/** Where the points of a square board are. A point is `y * size + x`, from the top left. */

import type { GridSetup } from "../wire/generated";

export type Point = number;
export type Pair = readonly [Point, Point];

export interface Spot {
  x: number;
  y: number;
}

export function spotOf(point: Point, size: number): Spot {
  return { x: point % size, y: Math.floor(point / size) };
}

/** The point at a spot, or null off the board. */
export function pointAt({ x, y }: Spot, size: number): Point | null {
  return x >= 0 && x < size && y >= 0 && y < size ? y * size + x : null;
}

/** The side whose stone is on a point, or -1. */
export function ownerOf(stones: readonly (readonly Point[])[], at: Point): number {
  return stones.findIndex((points) => points.includes(at));
}

export function centreOf(size: number): Point {
  const middle = Math.floor((size - 1) / 2);
  return middle * size + middle;
}

export function plainGrid(size: number): GridSetup {
  return { size, walls: [], portals: [], torus: false };
}

/** The portal on a point: its pair's place in the list, and its other end. */
export function portalAt(terrain: GridSetup, point: Point): { index: number; partner: Point } | undefined {
  const index = terrain.portals.findIndex((pair) => pair.includes(point));
  const pair = terrain.portals[index];
  return pair && { index, partner: pair[0] === point ? pair[1] : pair[0] };
}

/** Whether a wall or a portal is drawn on a point. */
export function isBlocked(terrain: GridSetup | undefined, point: Point): boolean {
  return terrain !== undefined && (terrain.walls.includes(point) || portalAt(terrain, point) !== undefined);
}

/** The dots that help the eye find its place. */
export function starPoints(size: number): Point[] {
  const centre = centreOf(size);
  if (size < 9) return [centre];
  const near = size < 13 ? 2 : 3;
  const far = size - 1 - near;
  const lines = size >= 17 && size % 2 === 1 ? [near, (size - 1) / 2, far] : [near, far];
  return [...new Set([centre, ...lines.flatMap((y) => lines.map((x) => y * size + x))])];
}

/** The drawing's measures, in cells. Point (0, 0) is at the origin. */
export interface Frame {
  margin: number;
  extent: number;
  labelSize: number;
}

export function frameOf(size: number, edgeLabels: boolean): Frame {
  const labelSize = edgeLabels ? Math.min(0.44, 0.08 + size * 0.015) : 0;
  const margin = edgeLabels ? 0.62 + labelSize * 1.3 : 0.7;
  return { margin, extent: size - 1 + 2 * margin, labelSize };
}

/** An SVG's `viewBox`, with `scale` units to a cell. */
export function viewBoxOf({ margin, extent }: Frame, scale = 1): string {
  return [-margin, -margin, extent, extent].map((length) => length * scale).join(" ");
}

/** The point nearest to a place on a board, given as fractions of its width and height. */
export function nearestPoint(across: number, down: number, size: number, edgeLabels: boolean): Point | null {
  const { margin, extent } = frameOf(size, edgeLabels);
  const line = (fraction: number) => Math.floor(fraction * extent - margin + 0.5);
  return pointAt({ x: line(across), y: line(down) }, size);
}
