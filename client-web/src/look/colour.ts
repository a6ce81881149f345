/** Contrast and shades, of colours written as `#rrggbb`. */

// Culori's plain conversions. Its other functions, even `serializeHex`, bring a parser of all CSS to the table page.
import { convertOklabToRgb, convertRgbToLrgb, convertRgbToOklab, parseHex, type Rgb } from "culori/fn";

/** What WCAG 2.2 asks at level AA: criterion 1.4.3 of text, and 1.4.11 of shapes. */
export const AA_TEXT = 4.5;
export const AA_SHAPE = 3;

/** From black to white. */
const LIGHTNESS_STEPS = 200;
const CHROMA_HALVINGS = 12;

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** A colour with a share of another laid over it. */
export function mix(under: string, over: string, share: number): string {
  const [from, to] = [rgbOf(under), rgbOf(over)];
  const channel = (name: "r" | "g" | "b") => from[name] + (to[name] - from[name]) * share;
  return hexOf({ mode: "rgb", r: channel("r"), g: channel("g"), b: channel("b") });
}

/** The same hue, lighter or darker by a share of the way from black to white. */
export function shade(colour: string, by: number): string {
  const base = convertRgbToOklab(rgbOf(colour));
  const l = Math.min(1, Math.max(0, base.l + by));
  const withChroma = (share: number) => convertOklabToRgb({ l, a: base.a * share, b: base.b * share });
  if (isDisplayable(withChroma(1))) return hexOf(withChroma(1));
  // Giving up chroma keeps the hue, where clipping each channel would turn it.
  let kept = 0;
  for (let halving = 1; halving <= CHROMA_HALVINGS; halving++)
    if (isDisplayable(withChroma(kept + 2 ** -halving))) kept += 2 ** -halving;
  return hexOf(withChroma(kept));
}

/** The nearest shade of the same hue that is good enough, if any is. */
export function nearestShade(colour: string, suits: (shade: string) => boolean): string | undefined {
  if (suits(colour)) return colour;
  for (let steps = 1; steps <= LIGHTNESS_STEPS; steps++) {
    const found = shadesAt(colour, steps).find(suits);
    if (found) return found;
  }
  return undefined;
}

/** The same for a contrast with some colours that are much alike. It only grows with distance, so the search can halve. */
export function shadeApart(colour: string, grounds: readonly string[], ratio: number): string | undefined {
  const suits = (each: string) => grounds.every((ground) => contrast(each, ground) >= ratio);
  if (suits(colour)) return colour;
  let [tooFew, enough] = [0, LIGHTNESS_STEPS];
  while (enough - tooFew > 1) {
    const steps = (tooFew + enough) >> 1;
    if (shadesAt(colour, steps).some(suits)) enough = steps;
    else tooFew = steps;
  }
  return shadesAt(colour, enough).find(suits);
}

/** Black or white, whichever shows better on a colour. One of them always has `AA_TEXT`. */
export function inkOn(ground: string): string {
  return contrast("#000000", ground) >= contrast("#ffffff", ground) ? "#000000" : "#ffffff";
}

function shadesAt(colour: string, steps: number): string[] {
  return [-steps, steps].map((by) => shade(colour, by / LIGHTNESS_STEPS));
}

function rgbOf(colour: string): Rgb {
  return parseHex(colour) ?? { mode: "rgb", r: 0, g: 0, b: 0 };
}

function hexOf({ r, g, b }: Rgb): string {
  const byte = (channel: number) => Math.round(Math.min(1, Math.max(0, channel)) * 255);
  return `#${[r, g, b].map((channel) => byte(channel).toString(16).padStart(2, "0")).join("")}`;
}

function luminance(colour: string): number {
  const { r, g, b } = convertRgbToLrgb(rgbOf(colour));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function isDisplayable({ r, g, b }: Rgb): boolean {
  return Math.min(r, g, b) >= 0 && Math.max(r, g, b) <= 1;
}
