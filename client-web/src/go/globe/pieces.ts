import {
  type BufferGeometry,
  Color,
  InstancedMesh,
  Matrix4,
  OctahedronGeometry,
  Quaternion,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from "three";
import type { Point } from "../../board/grid";
import { DELEGATE_COLOURS } from "../layer";
import type { Aiming, Drawing, Paints } from "../surface/drawing";
import { type Land, spotAt } from "./land";
import { material } from "./material";
import { UP } from "./shape";

const LANDING_MS = 180;
const CAPTURE_MS = 700;
const RINGS = { last: "#ff5a1f", betrayed: "#ff3d9a", selected: "#19d3b5", cursor: "#ffffff" };
const MOST_RINGS = 16;
const PICKS = { best: new Color("#06a892"), other: new Color("#a5ddd2") };

interface Piece {
  side: number;
  delegate: boolean;
}

interface Pose {
  size?: number;
  /** Over the ground, in radii. */
  lift?: number;
  /** Its height, as a share of its width. */
  squash?: number;
}

/** Many of one shape, in one draw call. */
class Crowd {
  readonly mesh: InstancedMesh;

  constructor(
    private readonly land: Land,
    geometry: BufferGeometry,
    finish: Parameters<typeof material>[0],
    most: number,
  ) {
    this.mesh = new InstancedMesh(geometry, material(finish), most);
    this.mesh.frustumCulled = false;
    this.mesh.setColorAt(0, new Color());
    this.clear();
  }

  clear(): void {
    this.mesh.count = 0;
    this.mesh.visible = false;
    this.mesh.instanceMatrix.needsUpdate = true;
    if (this.mesh.instanceColor) this.mesh.instanceColor.needsUpdate = true;
  }

  add(point: Point, colour: Color, { size = 1, lift = 0.45, squash = 1 }: Pose): void {
    if (this.mesh.count === this.mesh.instanceMatrix.count) return;
    const { at, up, radius } = spotAt(this.land, point);
    const place = at.clone().addScaledVector(up, lift * radius);
    const scale = new Vector3(1, squash, 1).multiplyScalar(size * radius);
    this.mesh.setMatrixAt(
      this.mesh.count,
      new Matrix4().compose(place, new Quaternion().setFromUnitVectors(UP, up), scale),
    );
    this.mesh.setColorAt(this.mesh.count++, colour);
    this.mesh.visible = true;
  }
}

/** The pieces and delegates, as they come and go, and the rings that point at some. */
export class Pieces {
  readonly balls: Crowd;
  readonly gems: Crowd;
  readonly ghostBalls: Crowd;
  readonly ghostGems: Crowd;
  /** An engine's suggestions, and the pieces of a line that it shows. */
  readonly sketched: Crowd;
  readonly rings: Crowd;
  private readonly colours: Color[];
  /** Rings stay large enough to be found among very small pieces. */
  private readonly ringScale: number;
  private standing = new Map<Point, Piece>();
  private arriving = new Set<Point>();
  private leaving = new Map<Point, Piece>();
  private drawing: Drawing | undefined;
  private changedAt = Number.NEGATIVE_INFINITY;
  private isPosed = false;

  constructor(land: Land, paints: Paints) {
    const count = land.spots.length;
    const ball = count > 1000 ? new SphereGeometry(1, 16, 10) : new SphereGeometry(1, 28, 18);
    const gem = new OctahedronGeometry(1).scale(0.85, 1.25, 0.85);
    this.ringScale = Math.max(1, (0.055 * land.reach) / land.spacing);
    this.colours = paints.sides.map((colour) => new Color(colour));
    this.balls = new Crowd(land, ball, { gloss: 1 }, count);
    this.gems = new Crowd(land, gem, { gloss: 0.8, glow: 0.15 }, count);
    this.ghostBalls = new Crowd(land, ball, { gloss: 1, opacity: 0.62 }, 1);
    this.ghostGems = new Crowd(land, gem, { gloss: 1, opacity: 0.7 }, 1);
    this.sketched = new Crowd(land, ball, { gloss: 0.4, opacity: 0.8 }, count);
    this.rings = new Crowd(
      land,
      new TorusGeometry(1, 0.11, 8, 36).rotateX(Math.PI / 2),
      { glow: 1 },
      MOST_RINGS,
    );
  }

  show(drawing: Drawing, animated: boolean): void {
    const delegates = new Set(drawing.layer.delegates);
    const before = this.standing;
    this.standing = new Map(
      drawing.stones.flatMap((points, side) =>
        points.map((at) => [at, { side, delegate: delegates.has(at) }]),
      ),
    );
    const arriving = [...this.standing].filter(([at, { side }]) => before.get(at)?.side !== side);
    const leaving = [...before].filter(([at]) => !this.standing.has(at));
    if (arriving.length + leaving.length > 0) {
      [this.arriving, this.leaving] = [new Set(arriving.map(([at]) => at)), new Map(leaving)];
      this.changedAt = animated && this.drawing ? performance.now() : Number.NEGATIVE_INFINITY;
    }
    this.sketched.clear();
    for (const [rank, { at }] of drawing.sketch.picks.entries())
      this.sketched.add(at, rank === 0 ? PICKS.best : PICKS.other, { squash: 0.3, lift: 0.2 });
    for (const { at, side } of drawing.sketch.ghosts)
      this.sketched.add(at, this.colours[side] ?? PICKS.other, { size: 0.85 });
    this.drawing = drawing;
    this.isPosed = false;
  }

  aim({ ghost, selected, cursor }: Aiming): void {
    for (const crowd of [this.ghostBalls, this.ghostGems, this.rings]) crowd.clear();
    if (ghost) this.put(ghost.at, ghost, [this.ghostBalls, this.ghostGems], {});
    const ring = (at: Point | null | undefined, kind: keyof typeof RINGS, size: number) =>
      typeof at === "number" &&
      this.rings.add(at, new Color(RINGS[kind]), { size: size * this.ringScale, lift: 0.4 });
    ring(this.drawing?.last, "last", 1.12);
    ring(selected, "selected", 1.2);
    ring(cursor, "cursor", 1.42);
    for (const at of this.drawing?.layer.betrayed ?? []) ring(at, "betrayed", 1.32);
  }

  /** Poses them for a moment, and tells whether they are still moving. */
  pose(now: number): boolean {
    if (this.isPosed) return false;
    const elapsed = Math.max(0, now - this.changedAt);
    const [landed, gone] = [Math.min(1, elapsed / LANDING_MS), Math.min(1, elapsed / CAPTURE_MS)];
    const dead = new Set(this.drawing && [...this.drawing.layer.dead, ...this.drawing.sketch.struck]);
    const crowds: [Crowd, Crowd] = [this.balls, this.gems];
    for (const crowd of crowds) crowd.clear();
    for (const [at, piece] of this.standing) {
      const falling = this.arriving.has(at) ? (1 - landed) ** 2 : 0;
      this.put(at, piece, crowds, { size: dead.has(at) ? 0.6 : 1, lift: 0.45 + 1.5 * falling });
    }
    if (gone < 1) {
      for (const [at, piece] of this.leaving)
        this.put(at, piece, crowds, { size: 1 - gone ** 2, lift: 0.45 + 5 * gone ** 2 });
    }
    this.isPosed = (this.leaving.size > 0 ? gone : landed) === 1;
    return !this.isPosed;
  }

  /** A delegate is a gem, on a foot in its side's colour. */
  private put(at: Point, { side, delegate }: Piece, [balls, gems]: [Crowd, Crowd], pose: Pose): void {
    const lift = pose.lift ?? 0.45;
    balls.add(
      at,
      this.colours[side] ?? new Color(),
      delegate ? { ...pose, squash: 0.3, lift: lift - 0.35 } : pose,
    );
    if (delegate) gems.add(at, new Color(DELEGATE_COLOURS[side]), { ...pose, lift: lift + 0.4 });
  }
}
