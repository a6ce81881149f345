/** The surfaces that are made of faces: the sphere, the triangle, and a mesh from a file. */

import { Vector3 } from "three";
import type { Mesh, MeshPoints, SpherePoints } from "../../wire/generated";
import { type Corners, flat, middleOf, type Shape, type Shard, sidesOf, slab } from "./shape";

interface Polygons {
  vertices: Vector3[];
  faces: number[][];
}

interface Edge {
  ends: [number, number];
  faces: number[];
}

const ORIGIN = new Vector3();

export function sphere(mesh: Mesh, points: SpherePoints): Shape {
  const onFaces = points === "voronoi-vertices" || points === "triangle-centres";
  const cells = points === "voronoi-vertices" || points === "voronoi-cells";
  const place = (coordinates: Vector3) => {
    const at = coordinates.clone().normalize();
    return { at, up: at };
  };
  const steps = Math.ceil(40 / Math.sqrt(mesh.vertices.length));
  return {
    ...carved(polygonsOf(mesh), onFaces, cells),
    place,
    steps,
    pitch: 18,
    kind: "planet",
    radius: onFaces ? 0.45 : 0.37,
  };
}

export function triangle(side: number): Shape {
  const rise = Math.sqrt(0.75);
  const numbered = (row: number, column: number) => (row * (row + 1)) / 2 + column;
  const { vertices, faces }: Polygons = { vertices: [], faces: [] };
  for (let row = 0; row < side; row++) {
    for (let column = 0; column <= row; column++) {
      vertices.push(new Vector3(column - row / 2, 0, (row - ((side - 1) * 2) / 3) * rise));
      if (column === row) continue;
      const [above, left] = [numbered(row - 1, column), numbered(row, column)];
      faces.push([above, left, left + 1], ...(column < row - 1 ? [[above, left + 1, above + 1]] : []));
    }
  }
  const tips = [0, numbered(side - 1, 0), vertices.length - 1].map((tip) => vertices[tip] ?? ORIGIN);
  // Each tip is cut off, which lets the board be drawn larger.
  const outline = tips.flatMap((tip) =>
    [-1, 1].map((way) => {
      const out = tip
        .clone()
        .setLength(0.85)
        .applyAxisAngle(new Vector3(0, 1, 0), way * 0.5);
      return out.add(tip).setY(-0.02);
    }),
  );
  const ground = carved({ vertices, faces }, false, false);
  const shards = [...ground.shards, ...slab(outline, side / 30)];
  return { ...ground, shards, place: flat, steps: 1, pitch: 74, kind: "open" };
}

export function solid(mesh: Mesh, points: MeshPoints): Shape {
  const polygons = polygonsOf(mesh);
  const { vertices, faces } = polygons;
  const cornersOf = (face: number[]) => face.map((corner) => vertices[corner] ?? ORIGIN);
  const areas = faces.map((face) =>
    sidesOf(cornersOf(face)).reduce((sum, [from, to]) => sum.add(from.clone().cross(to)), new Vector3()),
  );
  const volume = areas.reduce((sum, area, face) => sum + area.dot(middleOf(cornersOf(faces[face] ?? []))), 0);
  const atVertices = vertices.map(() => new Vector3());
  for (const [face, area] of areas.entries()) {
    if (volume < 0) area.negate();
    for (const corner of faces[face] ?? []) atVertices[corner]?.add(area);
  }
  const ups = (points === "faces" ? areas : atVertices).map((up) => up.normalize());
  const ground = carved(polygons, points === "faces", false);
  function overTheEdge(from: number, to: number): Vector3[] {
    const shared = faces[from]?.filter((corner) => faces[to]?.includes(corner)) ?? [];
    return [
      ground.coordinates[from] ?? ORIGIN,
      middleOf(cornersOf(shared)),
      ground.coordinates[to] ?? ORIGIN,
    ];
  }
  const route = points === "faces" && { route: overTheEdge };
  return { ...ground, ...route, ups, place: flat, steps: 1, pitch: 25, kind: "closed" };
}

function polygonsOf({ vertices, faces }: Mesh): Polygons {
  return { vertices: vertices.map(([x, y, z]) => new Vector3(x, y, z).divideScalar(10_000)), faces };
}

/** Cuts each face into shards that each touch one vertex, which can make up faces or the cells about vertices. */
function carved({ vertices, faces }: Polygons, onFaces: boolean, cells: boolean) {
  const vertex = (number: number) => vertices[number] ?? ORIGIN;
  const centres = faces.map((face) => middleOf(face.map(vertex)));
  const [shards, seams]: [Shard[], Shape["seams"]] = [[], []];
  for (const { ends, faces: beside } of edgesOf(faces)) {
    const middles = beside.map((face) => centres[face] ?? ORIGIN);
    const border = cells ? middles : ends.map(vertex);
    const crossing = middleOf(border);
    if (onFaces !== cells && border[0] && border[1]) seams.push([border[0], border[1]]);
    for (const [index, face] of beside.entries()) {
      for (const end of ends) {
        const [centre, corner] = [middles[index] ?? ORIGIN, vertex(end)];
        const corners: Corners = onFaces ? [centre, corner, crossing] : [corner, centre, crossing];
        shards.push({ corners, point: onFaces ? face : end, tile: cells ? end : face });
      }
    }
  }
  return { coordinates: onFaces ? centres : vertices, shards, seams };
}

function edgesOf(faces: readonly number[][]): Iterable<Edge> {
  const edges = new Map<number, Edge>();
  for (const [face, corners] of faces.entries()) {
    for (const ends of sidesOf(corners)) {
      const key = Math.min(...ends) * 65_536 + Math.max(...ends);
      const edge = edges.get(key) ?? { ends, faces: [] };
      edge.faces.push(face);
      edges.set(key, edge);
    }
  }
  return edges.values();
}
