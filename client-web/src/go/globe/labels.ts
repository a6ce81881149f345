import { BufferAttribute, BufferGeometry, CanvasTexture, Points, ShaderMaterial } from "three";
import type { Point } from "../../board/grid";
import { type Land, spotAt } from "./land";

/** The sheet of texts is so many cells wide and high. Further texts are left out. */
const CELLS = 16;
const CELL_PIXELS = 96;

const VERTEX = `
uniform float pixels;
attribute vec3 cell;
varying vec2 corner;
void main() {
  vec4 place = modelViewMatrix * vec4(position, 1.0);
  // In front of its own piece, and behind any that stands before that.
  place.xyz -= normalize(place.xyz) * cell.z * 1.25;
  corner = cell.xy;
  gl_Position = projectionMatrix * place;
  gl_PointSize = 1.45 * cell.z * projectionMatrix[1][1] * pixels / (-2.0 * place.z);
}`;

const FRAGMENT = `
uniform sampler2D sheet;
varying vec2 corner;
void main() {
  gl_FragColor = texture2D(sheet, (corner + gl_PointCoord) / ${CELLS}.0);
}`;

/** Short texts on points, which always face the viewer. */
export class Labels {
  readonly points: Points;
  private readonly sheet = new CanvasTexture(document.createElement("canvas"));
  private readonly pixels = { value: 1 };
  private written = "";

  constructor(private readonly land: Land) {
    this.sheet.flipY = false;
    const uniforms = { sheet: { value: this.sheet }, pixels: this.pixels };
    const shaders = { vertexShader: VERTEX, fragmentShader: FRAGMENT };
    this.points = new Points(
      new BufferGeometry(),
      new ShaderMaterial({ ...shaders, uniforms, transparent: true, depthWrite: false }),
    );
    this.points.frustumCulled = false;
    // After the pieces that can be seen through, which would dim them.
    this.points.renderOrder = 1;
  }

  show(labels: ReadonlyMap<Point, string>): void {
    const texts = [...new Set(labels.values())].slice(0, CELLS ** 2).sort();
    if (texts.length > 0 && texts.join(" ") !== this.written) this.write(texts);
    const [places, cells]: [number[], number[]] = [[], []];
    for (const [point, text] of labels) {
      const [{ at, up, radius }, cell] = [spotAt(this.land, point), texts.indexOf(text)];
      if (cell < 0) continue;
      places.push(...at.clone().addScaledVector(up, 0.45 * radius));
      cells.push(cell % CELLS, Math.floor(cell / CELLS), radius);
    }
    this.points.geometry.dispose();
    this.points.geometry = new BufferGeometry()
      .setAttribute("position", new BufferAttribute(new Float32Array(places), 3))
      .setAttribute("cell", new BufferAttribute(new Float32Array(cells), 3));
    this.points.visible = places.length > 0;
  }

  /** The height of the view, in the screen's own pixels. */
  resize(pixels: number): void {
    this.pixels.value = pixels;
  }

  private write(texts: readonly string[]): void {
    const canvas = this.sheet.image;
    canvas.width = canvas.height = CELLS * CELL_PIXELS;
    const pen = canvas.getContext("2d");
    if (!pen) return;
    Object.assign(pen, {
      textAlign: "center",
      textBaseline: "middle",
      lineJoin: "round",
      fillStyle: "#fff",
      strokeStyle: "#14110e",
    });
    for (const [cell, text] of texts.entries()) {
      const height = CELL_PIXELS * ([...text].length > 2 ? 0.46 : 0.66);
      const [x, y] = [((cell % CELLS) + 0.5) * CELL_PIXELS, (Math.floor(cell / CELLS) + 0.54) * CELL_PIXELS];
      pen.font = `700 ${height}px system-ui, sans-serif`;
      pen.lineWidth = height / 5;
      pen.strokeText(text, x, y, 0.85 * CELL_PIXELS);
      pen.fillText(text, x, y, 0.85 * CELL_PIXELS);
    }
    this.written = texts.join(" ");
    this.sheet.needsUpdate = true;
  }
}
