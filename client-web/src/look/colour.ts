/** Contrast and shades, of colours written as `#rrggbb`. */

import {
  clampChroma,
  modeLrgb,
  modeOklch,
  modeRgb,
  useMode as register,
  serializeHex,
  wcagContrast,
} from "culori/fn";

const rgb = register(modeRgb);
const oklch = register(modeOklch);
register(modeLrgb);

/** What WCAG 2.2 asks at level AA: criterion 1.4.3 of text, and 1.4.11 of shapes. */
export const AA_TEXT = 4.5;
export const AA_SHAPE = 3;

const LIGHTNESS_STEP = 0.005;

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  return wcagContrast(one, other);
}

/** A colour with a share of another laid over it. */
export function mix(under: string, over: string, share: number): string {
  const [from, to] = [rgb(under), rgb(over)];
  if (!from || !to) return under;
  const channel = (name: "r" | "g" | "b") => from[name] + (to[name] - from[name]) * share;
  return serializeHex({ mode: "rgb", r: channel("r"), g: channel("g"), b: channel("b") });
}

/** The same hue, lighter or darker by a share of the way from black to white. */
export function shade(colour: string, by: number): string {
  const base = oklch(colour);
  if (!base) return colour;
  const l = Math.min(1, Math.max(0, base.l + by));
  // Giving up chroma keeps the hue, where clipping each channel would turn it.
  return serializeHex(rgb(clampChroma({ ...base, l }, "oklch")));
}

/** The nearest shade of the same hue that is good enough, if any is. */
export function nearestShade(colour: string, suits: (shade: string) => boolean): string | undefined {
  if (suits(colour)) return colour;
  for (let by = LIGHTNESS_STEP; by <= 1 + LIGHTNESS_STEP; by += LIGHTNESS_STEP) {
    const found = [shade(colour, -by), shade(colour, by)].find(suits);
    if (found) return found;
  }
  return undefined;
}

/** Black or white, whichever shows better on a colour. One of them always has `AA_TEXT`. */
export function inkOn(ground: string): string {
  return contrast("#000000", ground) >= contrast("#ffffff", ground) ? "#000000" : "#ffffff";
}
