import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import type { Land } from "./land";

export const STEP_DEGREES = 45;
/** Short of the poles, where north would have no direction. */
const MOST_PITCH = 80;
/** A flat board is not looked at from its edge or from below. */
const LEAST_OPEN_PITCH = 15;
const GLIDE_MS = 420;
/** In reaches of the land. */
const DISTANCE = 5;

/** Where the camera is, in degrees. */
export interface Bearing {
  yaw: number;
  pitch: number;
}

/** A camera that circles the land with north up. */
export class Orbit {
  readonly camera: PerspectiveCamera;
  zoom = 1;
  /** What zooming closes in on. A planet turns about its centre instead. */
  focus = new Vector3();
  private now: Bearing;
  private glide: { from: Bearing; to: Bearing; began: number } | null = null;

  constructor(private readonly land: Land) {
    const { reach, shape } = land;
    const fov = 2 * MathUtils.radToDeg(Math.asin(1 / DISTANCE)) * (shape.kind === "planet" ? 1.08 : 1.02);
    this.camera = new PerspectiveCamera(fov, 1, 2 * reach, 9 * reach);
    this.now = { yaw: 0, pitch: shape.pitch };
  }

  /** Where it is, or is on its way to. */
  get bearing(): Bearing {
    return this.glide?.to ?? this.now;
  }

  go(wanted: Bearing, animated: boolean): void {
    const to = this.allowed(wanted);
    this.glide = animated ? { from: this.now, to, began: performance.now() } : null;
    if (!animated) this.now = to;
  }

  /** Follows a finger, which has moved by these shares of the view. */
  drag(across: number, down: number): void {
    const degrees = 150 / this.zoom;
    this.go({ yaw: this.now.yaw - across * degrees, pitch: this.now.pitch + down * degrees }, false);
  }

  zoomBy(factor: number): void {
    this.zoom = MathUtils.clamp(
      this.zoom * factor,
      1,
      Math.max(2, this.land.reach / this.land.spacing / 2.5),
    );
  }

  /** The nearest bearing that looks from a direction. */
  facing({ x, y, z }: Vector3): Bearing {
    const wanted = Math.hypot(x, z) < 0.01 ? this.now.yaw : MathUtils.radToDeg(Math.atan2(x, z));
    const yaw = wanted + 360 * Math.round((this.now.yaw - wanted) / 360);
    return this.allowed({ yaw, pitch: MathUtils.radToDeg(Math.atan2(y, Math.hypot(x, z))) });
  }

  eyeAt({ yaw, pitch }: Bearing): Vector3 {
    const [down, around] = [MathUtils.degToRad(90 - pitch), MathUtils.degToRad(yaw)];
    return new Vector3().setFromSphericalCoords(DISTANCE * this.land.reach, down, around);
  }

  /** Moves the camera to where it is at a moment, and tells whether it is still on its way. */
  advance(time: number): boolean {
    if (this.glide) {
      const { from, to, began } = this.glide;
      const share = MathUtils.smootherstep(time - began, 0, GLIDE_MS);
      this.now = {
        yaw: MathUtils.lerp(from.yaw, to.yaw, share),
        pitch: MathUtils.lerp(from.pitch, to.pitch, share),
      };
      if (share === 1) this.glide = null;
    }
    const target = this.focus
      .clone()
      .multiplyScalar(this.land.shape.kind === "planet" ? 0 : 1 - 1 / this.zoom);
    this.aim(this.camera, this.eyeAt(this.now), target, this.zoom);
    return this.glide !== null;
  }

  farCamera(): PerspectiveCamera {
    const camera = this.camera.clone();
    this.aim(camera, this.eyeAt(this.now).negate(), new Vector3(), 1);
    return camera;
  }

  private aim(camera: PerspectiveCamera, eye: Vector3, target: Vector3, zoom: number): void {
    camera.position.copy(eye.add(target));
    camera.lookAt(target);
    camera.zoom = zoom;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  private allowed({ yaw, pitch }: Bearing): Bearing {
    return {
      yaw,
      pitch: MathUtils.clamp(
        pitch,
        this.land.shape.kind === "open" ? LEAST_OPEN_PITCH : -MOST_PITCH,
        MOST_PITCH,
      ),
    };
  }
}
