import { type Object3D, Raycaster, Scene, Vector2, Vector3, WebGLRenderer } from "three";
import type { Spot as Place, Point } from "../../board/grid";
import { sketchLabels } from "../../board/sketch";
import type { Aiming, Drawing, Paints } from "../surface/drawing";
import { Ground } from "./ground";
import { Labels } from "./labels";
import { type Land, spotAt } from "./land";
import { type Bearing, Orbit, STEP_DEGREES } from "./orbit";
import { Pieces } from "./pieces";
import { tubesOf } from "./tubes";

/** The far side's share of the view's width. The style sheet has its button the same. */
const INSET = 0.19;
/** The far side is too small to show what is on this layer. */
const FINE = 1;
/** A point that is turned further from the viewer than this cosine is hard to make out. */
const PLAIN_SIGHT = 0.5;

/** A land in WebGL. It draws only when something has changed. A place is in shares of the view, from its top left. */
export class Globe {
  readonly orbit: Orbit;
  /** After each frame that ends a movement. */
  onRest: () => void = () => undefined;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly ground: Ground;
  private readonly pieces: Pieces;
  private readonly labels: Labels;
  private readonly resizes = new ResizeObserver(() => this.resize());
  private frame = 0;
  private width = 0;

  /** Throws where WebGL cannot be had. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    readonly land: Land,
    paints: Paints,
    private readonly showsFarSide: boolean,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.orbit = new Orbit(land);
    this.ground = new Ground(land, paints);
    this.pieces = new Pieces(land, paints);
    this.labels = new Labels(land);
    const { tubes, beads, seams } = tubesOf(land, paints);
    const { balls, gems, ghostBalls, ghostGems, sketched, rings } = this.pieces;
    const fine: Object3D[] = [beads, seams, ghostBalls.mesh, ghostGems.mesh, this.labels.points];
    for (const part of fine) part.layers.set(FINE);
    this.scene.add(this.ground.mesh, tubes, balls.mesh, gems.mesh, sketched.mesh, rings.mesh, ...fine);
    this.orbit.camera.layers.enable(FINE);
    this.orbit.advance(0);
    this.resizes.observe(canvas);
    canvas.addEventListener("webglcontextrestored", () => this.redraw());
  }

  show(drawing: Drawing): void {
    this.ground.paint(drawing);
    this.pieces.show(drawing, isAnimated());
    this.labels.show(new Map([...drawing.labels, ...sketchLabels(drawing.sketch)]));
    this.redraw();
  }

  aim(aiming: Aiming): void {
    this.pieces.aim(aiming);
    this.redraw();
  }

  /** By steps to the right and up. */
  step(across: number, up: number): void {
    const { yaw, pitch } = this.orbit.bearing;
    this.go({ yaw: yaw + across * STEP_DEGREES, pitch: pitch + up * STEP_DEGREES });
  }

  turnOver(): void {
    const { yaw, pitch } = this.orbit.bearing;
    this.go({ yaw: yaw + 180, pitch: -pitch });
  }

  drag(across: number, down: number): void {
    this.orbit.drag(across, down);
    this.redraw();
  }

  zoomBy(factor: number, towards: Point | null): void {
    if (towards !== null && factor > 1)
      this.orbit.focus.lerp(spotAt(this.land, towards).at, 1 / this.orbit.zoom ** 2);
    this.orbit.zoomBy(factor);
    this.redraw();
  }

  /** Brings a point into plain sight, unless it is. */
  reveal(point: Point): void {
    if (this.shows(point)) return;
    const { at, up } = spotAt(this.land, point);
    const { yaw, pitch } = this.orbit.bearing;
    // Straight down on it, unless another part of the land is in the way.
    const bearings = [0, 0.9, -0.9].map((lean) => this.orbit.facing(up.clone().setY(up.y + lean)));
    if (this.land.shape.kind === "open")
      bearings.unshift({ yaw, pitch }, { yaw, pitch: this.land.shape.pitch });
    this.orbit.focus.copy(at);
    this.go(
      bearings.find((bearing) => !this.hides(point, this.orbit.eyeAt(bearing))) ?? this.orbit.facing(up),
    );
  }

  /** Whether a point is in plain sight. */
  shows(point: Point): boolean {
    const { at, up } = spotAt(this.land, point);
    const [eye, { x, y }] = [this.orbit.camera.position, this.placeOf(point)];
    const isTurnedAway =
      this.land.shape.kind !== "open" && Math.abs(eye.clone().sub(at).normalize().dot(up)) < PLAIN_SIGHT;
    return Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) < 0.48 && !isTurnedAway && !this.hides(point, eye);
  }

  placeOf(point: Point): Place {
    const { x, y } = spotAt(this.land, point).at.clone().project(this.orbit.camera);
    return { x: (x + 1) / 2, y: (1 - y) / 2 };
  }

  /** The point whose ground is at a place. */
  pointAt({ x, y }: Place): Point | null {
    const ray = new Raycaster();
    ray.setFromCamera(new Vector2(2 * x - 1, 1 - 2 * y), this.orbit.camera);
    const [hit] = ray.intersectObject(this.ground.mesh);
    return hit ? this.nearest(hit.point) : null;
  }

  /** The point that the camera is most nearly over, or will be. */
  foremost(): Point {
    return this.nearest(
      this.land.shape.kind === "open" ? new Vector3() : this.orbit.eyeAt(this.orbit.bearing),
    );
  }

  close(): void {
    cancelAnimationFrame(this.frame);
    this.resizes.disconnect();
    this.renderer.dispose();
    // A page may have only a few at once, and this frees all that it holds.
    this.renderer.forceContextLoss();
  }

  private nearest(to: Vector3): Point {
    const distances = this.land.spots.map(({ at }) => at.distanceToSquared(to));
    return distances.indexOf(Math.min(...distances));
  }

  private hides(point: Point, eye: Vector3): boolean {
    const { at, radius } = spotAt(this.land, point);
    const ray = new Raycaster(eye, at.clone().sub(eye).normalize(), 0, eye.distanceTo(at) - radius);
    return ray.intersectObject(this.ground.mesh).length > 0;
  }

  private go(bearing: Bearing): void {
    this.orbit.go(bearing, isAnimated());
    this.redraw();
  }

  private resize(): void {
    this.width = this.canvas.clientWidth;
    const ratio = Math.min(devicePixelRatio, 2.5);
    this.renderer.setDrawingBufferSize(this.width, this.width, ratio);
    this.labels.resize(this.width * ratio);
    // Resizing has wiped the canvas, and the next frame would be one too late.
    cancelAnimationFrame(this.frame);
    this.draw();
  }

  private redraw(): void {
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    const { renderer, scene, orbit, width } = this;
    this.frame = 0;
    if (width === 0) return;
    const now = performance.now();
    const moving = [orbit.advance(now), this.pieces.pose(now)].includes(true);
    renderer.setScissorTest(false);
    renderer.setViewport(0, 0, width, width);
    renderer.render(scene, orbit.camera);
    if (this.showsFarSide) {
      const [camera, side] = [orbit.farCamera(), Math.round(INSET * width)];
      camera.layers.disable(FINE);
      renderer.setViewport(width - side, width - side, side, side);
      renderer.setScissor(width - side, width - side, side, side);
      renderer.setScissorTest(true);
      // Until the near side is zoomed in on, its edge only reaches into the inset's empty corner.
      renderer.autoClearColor = orbit.zoom > 1;
      renderer.render(scene, camera);
      renderer.autoClearColor = true;
    }
    if (moving) this.redraw();
    else this.onRest();
  }
}

function isAnimated(): boolean {
  return document.documentElement.dataset.motion !== "off";
}
