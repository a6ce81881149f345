/** The tubes between neighbours, the beads at which they meet, and the seams between tiles. */

import {
  BufferAttribute,
  BufferGeometry,
  Color,
  InstancedMesh,
  Matrix4,
  Mesh,
  SphereGeometry,
  Vector3,
} from "three";
import type { Paints } from "../surface/drawing";
import type { Land } from "./land";
import { material } from "./material";
import { type Shape, sidesOf, UP } from "./shape";

const SIDES = 6;

interface Tube {
  line: Vector3[];
  radius: number;
}

export function tubesOf(land: Land, paints: Paints): { tubes: Mesh; beads: Mesh; seams: Mesh } {
  const { shape, spots, neighbours, spacing, reach } = land;
  const radius = Math.min(spacing * 0.04, reach * 0.012);
  // Where pieces stand in tiles, the tiles are what the eye should find first.
  const inTiles = shape.seams.length > 0;
  const links = neighbours.flatMap((others, from) =>
    others
      .filter((to) => to > from)
      .map((to): Tube => {
        const ends = [from, to].flatMap((point) => shape.coordinates[point] ?? []);
        const line = bent(shape, shape.route?.(from, to) ?? ends);
        // Those between levels would hide the levels.
        const isRiser = shape.kind === "open" && ends[0]?.y !== ends[1]?.y;
        return { line, radius: (isRiser ? 0.3 : inTiles ? 0.55 : 1) * radius };
      }),
  );
  const tint = `#${new Color(paints.lines).lerp(new Color(paints.ground), 0.25).getHexString()}`;
  const light = `#${new Color(paints.ground).lerp(new Color("#fff"), 0.55).getHexString()}`;
  const finish = { tint: inTiles ? light : tint, gloss: 0.3 };
  const beads = new InstancedMesh(
    new SphereGeometry((inTiles ? 1.6 : 2.3) * radius, 10, 6),
    material(finish),
    spots.length,
  );
  for (const [index, { at }] of spots.entries()) beads.setMatrixAt(index, new Matrix4().setPosition(at));
  const seams = shape.seams.map((ends) => ({ line: bent(shape, ends), radius: 0.6 * radius }));
  return {
    tubes: new Mesh(merged(links), material(finish)),
    beads,
    seams: new Mesh(merged(seams), material({ tint })),
  };
}

function bent({ place, steps }: Shape, corners: readonly Vector3[]): Vector3[] {
  const between = sidesOf(corners)
    .slice(0, -1)
    .flatMap(([from, to]) => Array.from({ length: steps }, (_, step) => from.clone().lerp(to, step / steps)));
  return [...between, ...corners.slice(-1)].map((coordinates) => place(coordinates).at);
}

function merged(tubes: readonly Tube[]): BufferGeometry {
  const [places, normals, corners]: [number[], number[], number[]] = [[], [], []];
  const out = new Vector3();
  for (const { line, radius } of tubes) {
    let across = UP.clone().add(new Vector3(0.31, 0, 0.17));
    for (const [index, at] of line.entries()) {
      const along = (line[index + 1] ?? at)
        .clone()
        .sub(line[index - 1] ?? at)
        .normalize();
      across = across.projectOnPlane(along).normalize();
      const ring = places.length / 3;
      for (let side = 0; side < SIDES; side++) {
        out.copy(across).applyAxisAngle(along, (2 * Math.PI * side) / SIDES);
        normals.push(out.x, out.y, out.z);
        places.push(at.x + radius * out.x, at.y + radius * out.y, at.z + radius * out.z);
        const [here, next] = [ring + side, ring + ((side + 1) % SIDES)];
        if (index > 0) corners.push(here - SIDES, next - SIDES, here, here, next - SIDES, next);
      }
    }
  }
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(new Float32Array(places), 3))
    .setAttribute("normal", new BufferAttribute(new Float32Array(normals), 3))
    .setIndex(corners);
}
