import { BufferAttribute, BufferGeometry, Color, Mesh, Triangle, Vector3 } from "three";
import { scatter } from "../../board/scatter";
import type { Drawing, Paints } from "../surface/drawing";
import { type Land, spotAt } from "./land";
import { material } from "./material";
import type { Corners, Shard } from "./shape";

const [CLAY, MOSS] = [new Color("#c9763c"), new Color("#9cc8a0")];

interface Grain {
  point: number | null;
  colour: Color;
}

/** The tiles, painted with what lies on them. */
export class Ground {
  readonly mesh: Mesh;
  private readonly grains: Grain[] = [];
  private readonly colours: BufferAttribute;
  /** Whether a piece stands there, and whether it is wasteland. */
  private readonly covers: BufferAttribute;

  constructor(
    land: Land,
    private readonly paints: Paints,
  ) {
    const { shape } = land;
    const [places, normals, offsets]: [number[], number[], number[]] = [[], [], []];
    const tiles = new Map<number, Color>();
    const base = new Color(paints.ground);
    const rim = base.clone().lerp(CLAY, 0.3).multiplyScalar(0.9);
    for (const shard of shape.shards) {
      const { point, tile, corners } = shard;
      const spot = point !== null && spotAt(land, point);
      const faceUp = (point === null || shape.ups) && new Triangle(...corners).getNormal(new Vector3());
      if (spot && !tiles.has(tile)) tiles.set(tile, tileColour(base, tile, spot.at, land));
      const colour = (point !== null && tiles.get(tile)) || rim;
      for (const weights of cuts(point === null ? 1 : Math.ceil(shape.steps / 2))) {
        const coordinates = blend(shard, weights);
        const { at, up } = point === null ? { at: coordinates, up: coordinates } : shape.place(coordinates);
        places.push(at.x, at.y, at.z);
        normals.push(...(faceUp || up));
        offsets.push(...(spot ? at.clone().sub(spot.at).divideScalar(spot.radius) : at));
        this.grains.push({ point, colour });
      }
    }
    const geometry = new BufferGeometry();
    this.colours = new BufferAttribute(new Float32Array(places.length), 3);
    this.covers = new BufferAttribute(new Float32Array(2 * this.grains.length), 2);
    geometry.setAttribute("cover", this.covers);
    geometry.setAttribute("offset", new BufferAttribute(new Float32Array(offsets), 3));
    geometry.setAttribute("position", new BufferAttribute(new Float32Array(places), 3));
    geometry.setAttribute("normal", new BufferAttribute(new Float32Array(normals), 3));
    this.mesh = new Mesh(
      geometry.setAttribute("color", this.colours),
      material({ painted: true, gloss: 0.1 }),
    );
  }

  paint({ stones, layer, sketch: { influence } }: Drawing): void {
    const shaded = new Set(stones.flat());
    const burnt = new Set(layer.wasteland.map(({ at }) => at));
    const tints = this.paints.sides.map((colour) => new Color(colour));
    const owners = new Map(layer.territory.flatMap((points, side) => points.map((at) => [at, tints[side]])));
    const colour = new Color();
    for (const [index, { point, colour: own }] of this.grains.entries()) {
      const tint = point === null ? undefined : owners.get(point);
      colour.copy(own);
      const sway = point === null ? undefined : tints[influence?.owner[point] ?? -1];
      if (sway) colour.lerp(sway, 0.25 + 0.6 * (influence?.strength[point ?? 0] ?? 0));
      else if (tint) colour.lerp(tint, 0.5);
      this.covers.setXY(index, Number(shaded.has(point ?? -1)), Number(burnt.has(point ?? -1)));
      this.colours.setXYZ(index, colour.r, colour.g, colour.b);
    }
    this.colours.needsUpdate = true;
    this.covers.needsUpdate = true;
  }
}

/** Slow waves make continents, and each tile differs a little from the next. */
function tileColour(base: Color, tile: number, near: Vector3, { reach, shape }: Land): Color {
  const { x, y, z } = near.clone().divideScalar(reach);
  const wave =
    (Math.sin(3.1 * x + 2 * Math.sin(2.3 * y + 1)) + Math.sin(2.7 * z - 2.2 * y + 1.5 * Math.sin(3 * x))) / 2;
  const climate = shape.kind === "planet" ? wave : 0.3 * wave;
  return base
    .clone()
    .lerp(climate > 0 ? CLAY : MOSS, 0.6 * Math.abs(climate))
    .multiplyScalar(0.95 + 0.1 * scatter(tile + 1));
}

type Weights = [number, number, number];

/** The corners of the small triangles that cut one up, three by three. */
function* cuts(count: number): Generator<Weights> {
  const corner = (along: number, across: number): Weights => [
    1 - along / count,
    (along - across) / count,
    across / count,
  ];
  for (let along = 0; along < count; along++) {
    for (let across = 0; across <= along; across++) {
      yield* [corner(along, across), corner(along + 1, across), corner(along + 1, across + 1)];
      if (across < along)
        yield* [corner(along, across), corner(along + 1, across + 1), corner(along, across + 1)];
    }
  }
}

function blend({ corners }: Shard, [first, second, third]: Weights): Vector3 {
  const [a, b, c]: Corners = corners;
  return a.clone().multiplyScalar(first).addScaledVector(b, second).addScaledVector(c, third);
}
