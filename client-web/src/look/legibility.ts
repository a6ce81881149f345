/** Whether each chosen colour can be seen, by the contrast that WCAG 2.2 asks at level AA. */

import { AA_SHAPE, AA_TEXT, contrast, inkOn, nearestShade } from "./colour";
import { type Colours, type Look, PARTS, type Part } from "./look";
import { outlineOf } from "./palette";

/** A stone nearer than this to the board's colour is an empty ring, whatever its outline. WCAG has no such rule. */
const LEAST_FILL = 1.35;

export interface Reading {
  against: Part;
  ratio: number;
  needs: number;
  /** Present where `ratio` is that of a stone's outline: the ratio of the stone's own colour. */
  fill?: number;
}

export function passes({ ratio, needs }: Reading): boolean {
  return ratio >= needs;
}

/** What to show beside a colour: a reading that fails, else the one against the background. */
export function readingOf(look: Look, part: Part): Reading {
  const [first, ...rest] = readingsOf(look, part, outlineOf);
  return [first, ...rest].find((reading) => !passes(reading)) ?? first;
}

/** The nearest shade of a colour's hue that passes. There may be none, until another colour has changed. */
export function legibleShade(look: Look, part: Part): string | undefined {
  // Every stone has an outline that passes, so each shade tried is spared the search for the nearest one.
  const anyOutline = ({ colours }: Look) => inkOn(colours.background);
  const suits = (shade: string) =>
    readingsOf({ ...look, colours: { ...look.colours, [part]: shade } }, part, anyOutline).every(passes);
  return nearestShade(look.colours[part], suits);
}

/** Keeps the background, and gives each colour that fails on it a legible shade, if that leaves none flagged. */
export function fittedToBackground(look: Look): Colours | undefined {
  let fitted = look;
  // A stone may find its shade only once the other side's has moved.
  for (const part of [...PARTS.slice(1), "black" as const]) {
    const shade = legibleShade(fitted, part);
    if (shade) fitted = { ...fitted, colours: { ...fitted.colours, [part]: shade } };
  }
  return flaggedParts(fitted).length === 0 ? fitted.colours : undefined;
}

export function flaggedParts(look: Look): Part[] {
  return PARTS.filter((part) => !passes(readingOf(look, part)));
}

/** Rounded down, so that a ratio just short of its aim is never shown as meeting it. */
export function shownRatio(ratio: number): number {
  return Math.floor(ratio * 10 + 1e-9) / 10;
}

function readingsOf(look: Look, part: Part, outline: typeof outlineOf): [Reading, ...Reading[]] {
  if (part === "background") {
    const readings = PARTS.slice(1).map((other) => ({
      ...onBackground(look, other, outline),
      against: other,
    }));
    return [
      readings.reduce((one, other) => (other.ratio / other.needs < one.ratio / one.needs ? other : one)),
    ];
  }
  if (!isStone(look, part)) return [onBackground(look, part, outline)];
  // Crosses and circles differ in shape, and stones only in colour.
  const ratio = contrast(look.colours.black, look.colours.white);
  return [
    onBackground(look, part, outline),
    { against: part === "black" ? "white" : "black", ratio, needs: AA_SHAPE },
  ];
}

function onBackground(look: Look, part: Part, outline: typeof outlineOf): Reading {
  const { background, [part]: colour } = look.colours;
  const ratio = contrast(colour, background);
  const reading: Reading = { against: "background", ratio, needs: part === "labels" ? AA_TEXT : AA_SHAPE };
  if (passes(reading) || !isStone(look, part) || ratio < LEAST_FILL) return reading;
  return { ...reading, ratio: contrast(outline(look, colour), background), fill: ratio };
}

function isStone({ theme }: Look, part: Part): boolean {
  return theme === "stone" && (part === "black" || part === "white");
}
