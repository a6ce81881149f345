/** The surfaces that are grids: a cylinder, a torus, and stacked levels. */

import { Vector3 } from "three";
import { flat, type Placed, type Shape, type Shard, sidesOf, slab, UP } from "./shape";

const TURN = 2 * Math.PI;
const AROUND_A_POINT = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
] as const;

export function cylinder(around: number, rows: number): Shape {
  const radius = around / TURN;
  function place({ x, z }: Vector3): Placed {
    const up = outwards(x / around);
    return {
      at: up
        .clone()
        .multiplyScalar(radius)
        .setY((rows - 1) / 2 - z),
      up,
    };
  }
  const steps = Math.ceil(48 / around) * 2;
  const lids = [-0.5, rows - 0.5].flatMap((row) => {
    const rim = Array.from(
      { length: around * steps },
      (_, step) => place(new Vector3(step / steps, 0, row)).at,
    );
    return slab(rim, 0);
  });
  const ground = ringed(around, rows);
  return {
    ...ground,
    shards: [...ground.shards, ...lids],
    place,
    steps,
    pitch: 18,
    kind: "closed",
    radius: 0.4,
  };
}

export function torus(around: number, rows: number): Shape {
  const tube = rows / TURN;
  // The hole stays wide enough to be seen into.
  const ring = Math.max(around / TURN + 0.35 * tube, 2.1 * tube);
  function place({ x, z }: Vector3): Placed {
    const [out, angle] = [outwards(x / around), TURN * (0.25 - z / rows)];
    const up = out.clone().multiplyScalar(Math.cos(angle)).setY(Math.sin(angle));
    return { at: out.multiplyScalar(ring).addScaledVector(up, tube), up };
  }
  const steps = Math.ceil(24 / Math.min(around, rows)) * 2;
  return { ...ringed(around, rows), place, steps, pitch: 45, kind: "closed", radius: 0.41 };
}

export function levels(size: number, count: number): Shape {
  // From where the camera begins, no level hides the next.
  const gap = 0.8 * (size + 0.4);
  const height = (level: number) => ((count - 1) / 2 - level) * gap;
  const middle = (size - 1) / 2;
  const coordinates = Array.from({ length: size * size * count }, (_, at) => {
    return new Vector3(
      (at % size) - middle,
      height(Math.floor(at / size ** 2)),
      (Math.floor(at / size) % size) - middle,
    );
  });
  const plates = Array.from({ length: count }, (_, level) => {
    const corners = AROUND_A_POINT.filter(([x, z]) => x && z);
    const reach = middle + 0.62;
    return slab(
      corners.map(([x, z]) => new Vector3(x * reach, height(level) - 0.02, z * reach)),
      0.14,
    );
  });
  const shards = [...squares(coordinates, size), ...plates.flat()];
  return { coordinates, shards, seams: [], place: flat, steps: 1, pitch: 33, kind: "open", radius: 0.36 };
}

function outwards(share: number): Vector3 {
  return new Vector3(0, 0, 1).applyAxisAngle(UP, TURN * share);
}

/** A grid whose neighbours may lie at its opposite edges. */
function ringed(around: number, rows: number) {
  const coordinates = Array.from(
    { length: around * rows },
    (_, at) => new Vector3(at % around, 0, Math.floor(at / around)),
  );
  function route(from: number, to: number): Vector3[] {
    const [start = new Vector3(), end = start] = [coordinates[from], coordinates[to]];
    const way = end.clone().sub(start);
    return [start, way.length() > 1 ? start.clone().sub(way.normalize()) : end];
  }
  return { coordinates, route, shards: squares(coordinates, around), seams: [] };
}

/** The square about each point. The tiles lie between the lines, as a board's cells do. */
function squares(coordinates: readonly Vector3[], columns: number): Shard[] {
  return coordinates.flatMap((centre, point) =>
    sidesOf(AROUND_A_POINT).map(([from, to]): Shard => {
      const corner = ([x, z]: readonly [number, number]) => new Vector3(x / 2, 0, z / 2).add(centre);
      const column = (point + Number(from[0] + to[0] > 0)) % columns;
      const row = Math.floor(point / columns) + Number(from[1] + to[1] > 0);
      return { corners: [centre, corner(from), corner(to)], point, tile: row * columns + column };
    }),
  );
}
