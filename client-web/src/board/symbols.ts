/** The crosses and circles of the Paper theme, as paths to be stroked. */

import type { SymbolStyle } from "../look/look";
import type { Point, Spot } from "./grid";
import { scatter } from "./scatter";

/** A hand never draws the same symbol twice, but few notice after this many. */
const HAND_VARIANTS = 24;

const REACH = { classic: { cross: 0.27, circle: 0.3 }, bold: { cross: 0.26, circle: 0.295 } };

/** An icon is small, so its strokes are heavier than a board's. */
const ICON_STROKES = { classic: 0.12, bold: 0.18, hand: 0.07 };

const drawnByHand = new Map<number, string>();

/** The symbol of a side at a point. The path is relative, so it follows a move to the middle of the cell. */
export function symbolPath(style: SymbolStyle, side: number, at: Point): string {
  if (side > 1) return side === 2 ? "m0 -.3l.31 .55h-.62z" : "m-.26 -.26h.52v.52h-.52z";
  if (style === "hand") {
    const variant = 2 * Math.floor(scatter(at + 1) * HAND_VARIANTS) + side;
    const path = drawnByHand.get(variant) ?? relative(side === 0 ? handCross(variant) : handCircle(variant));
    drawnByHand.set(variant, path);
    return path;
  }
  const { cross, circle } = REACH[style];
  if (side === 0)
    return `m${-cross} ${-cross}l${2 * cross} ${2 * cross}m0 ${-2 * cross}l${-2 * cross} ${2 * cross}`;
  return ringPath(circle);
}

/** A symbol as a CSS image, which in a list of hundreds costs the browser far less than an element. */
export function symbolImage(style: SymbolStyle, side: number, colour: string): string {
  const pen = `stroke="${colour}" stroke-width="${ICON_STROKES[style]}" stroke-linecap="round" stroke-linejoin="round"`;
  const path = `<path d="M0 0${symbolPath(style, side, 0)}" fill="${style === "hand" ? colour : "none"}" ${pen}/>`;
  const image = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-.44 -.44 .88 .88">${path}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(image)}")`;
}

/** A circle about the pen, as a relative path. */
export function ringPath(radius: number): string {
  const half = (across: number) => `a${radius} ${radius} 0 0 0 ${across} 0`;
  return `m${-radius} 0${half(2 * radius)}${half(-2 * radius)}`;
}

function handCross(variant: number): Spot[][] {
  const wobble = wobbler(variant);
  return [1, -1].map((lean) => {
    const from = { x: -0.26 * lean + wobble(0.045), y: -0.28 + wobble(0.045) };
    const to = { x: 0.27 * lean + wobble(0.05), y: 0.28 + wobble(0.05) };
    const bow = 0.025 + wobble(0.03);
    return brush(8, (along) => {
      const bent = bow * Math.sin(Math.PI * along);
      return {
        x: from.x + (to.x - from.x) * along + bent,
        y: from.y + (to.y - from.y) * along - bent * lean,
      };
    });
  });
}

/** Anticlockwise from the top, a little more than once round, and ending wide of its start. */
function handCircle(variant: number): Spot[][] {
  const wobble = wobbler(variant);
  const [start, sweep, tilt] = [-1.2 + wobble(0.5), 6.85 + wobble(0.25), 0.9 + wobble(0.5)];
  const squash = 0.02 + wobble(0.012);
  const line = (along: number) => {
    const angle = start - sweep * along;
    const radius = 0.255 + 0.035 * along + 0.05 * along ** 6 - squash * Math.cos(2 * (angle - tilt));
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  };
  return [brush(32, line)];
}

/** The outline of a pen's stroke, which swells as the pen is pressed and thins as it lifts. */
function brush(steps: number, line: (along: number) => Spot): Spot[] {
  const edge = (side: number) =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const along = step / steps;
      const [here, ahead] = [line(along), line(along + 0.001)];
      const heading = Math.atan2(ahead.y - here.y, ahead.x - here.x);
      const width = side * 0.032 * Math.sin(Math.PI * (0.2 + 0.8 * along));
      return { x: here.x - width * Math.sin(heading), y: here.y + width * Math.cos(heading) };
    });
  return [...edge(1), ...edge(-1).reverse()];
}

function relative(outlines: Spot[][]): string {
  let pen = { x: 0, y: 0 };
  const offset = ({ x, y }: Spot) => {
    const from = pen;
    pen = { x: Math.round(x * 1000), y: Math.round(y * 1000) };
    return `${(pen.x - from.x) / 1000} ${(pen.y - from.y) / 1000}`;
  };
  return outlines.map((outline) => `m${[...outline, ...outline.slice(0, 1)].map(offset).join(" ")}`).join("");
}

/** Gives repeatable errors, each up to a limit either way. */
function wobbler(variant: number): (limit: number) => number {
  let seed = 100 * variant;
  return (limit) => limit * (2 * scatter(++seed) - 1);
}
