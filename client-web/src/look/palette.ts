/** Every colour on a board: the six that are chosen, and the marks, which are shaded to show on them. */

import { symbolImage } from "../board/symbols";
import { AA_SHAPE, AA_TEXT, inkOn, mix, shade, shadeApart } from "./colour";
import type { Look } from "./look";

/** How much of the grain's colour lies over the wood where the grain is densest. */
export const GRAIN_OPACITY = 0.22;

const HIGHLIGHTER = "#ffc400";
const WIN = { onLight: "#06a892", onDark: "#3ee6c4" };

/** The custom properties that the boards' style sheets read. */
export function paletteOf(look: Look): Record<`--${string}`, string> {
  const { background, lines, labels, walls } = look.colours;
  const dark = inkOn(background) === "#ffffff";
  const mark = (onLight: string, onDark: string, ratio: number) =>
    shownOn(look, dark ? onDark : onLight, ratio);
  return {
    "--board-colour": background,
    "--board-line": lines,
    "--board-label": labels,
    "--board-ink": inkOn(background),
    "--wall": walls,
    "--wall-mortar": mix(walls, background, 0.6),
    "--seam": mark("#173f8f", "#8fb8ff", AA_SHAPE),
    "--mark-dead": mark("#b3160c", "#ff7a6b", AA_TEXT),
    "--mark-aim": mark("#075f57", "#5fe0cc", AA_TEXT),
    "--mark-note": mark("#123c96", "#a9ccff", AA_TEXT),
    "--mark-win": mark(WIN.onLight, WIN.onDark, AA_SHAPE),
    "--mark-last": mark("#e09a00", HIGHLIGHTER, AA_SHAPE),
    "--mark-wash": washOf(background),
    ...Object.fromEntries(
      sideColoursOf(look).flatMap((colour, side) => Object.entries(sideColours(look, side, colour))),
    ),
  };
}

/** By side. Only Go has the last two, which are not chosen. */
export function sideColoursOf({ colours }: Look): string[] {
  return [colours.black, colours.white, "#1f9254", "#8347c9"];
}

export function grainOf(background: string): string {
  return mix(shade(background, -0.36), "#7a3c00", inkOn(background) === "#ffffff" ? 0 : 0.4);
}

/** The colours that lie under lines and stones: the background, and on wood its densest grain. */
export function groundsOf({ theme, colours: { background } }: Look): string[] {
  return theme === "stone" ? [background, mix(background, grainOf(background), GRAIN_OPACITY)] : [background];
}

/** The rim of a stone: its own colour where that stands out from the board, else a shade that does. */
export function outlineOf(look: Look, stone: string): string {
  return shownOn(look, stone, AA_SHAPE);
}

/** Behind the last symbol on paper. */
function washOf(background: string): string {
  return mix(background, HIGHLIGHTER, inkOn(background) === "#ffffff" ? 0.14 : 0.26);
}

function sideColours(look: Look, side: number, colour: string): Record<`--${string}`, string> {
  const dark = inkOn(colour) === "#ffffff";
  const onStone = (wanted: string, ratio: number) => shadeApart(wanted, [colour], ratio) ?? inkOn(colour);
  return {
    [`--side-${side}`]: colour,
    [`--side-${side}-light`]: shade(colour, dark ? 0.27 : 0.12),
    [`--side-${side}-edge`]: shade(colour, dark ? -0.12 : -0.15),
    [`--side-${side}-outline`]: outlineOf(look, colour),
    // Writing lies on a stone, and on paper beside the strokes of a symbol.
    [`--side-${side}-mark`]: look.theme === "stone" ? inkOn(colour) : shownOn(look, colour, AA_TEXT),
    [`--side-${side}-note`]: onStone(dark ? "#a9ccff" : "#123c96", AA_TEXT),
    [`--side-${side}-win`]: onStone(dark ? WIN.onDark : WIN.onLight, AA_SHAPE),
    [`--side-${side}-icon`]: symbolImage(look.symbols, side, colour),
  };
}

function shownOn(look: Look, colour: string, ratio: number): string {
  return shadeApart(colour, groundsOf(look), ratio) ?? inkOn(look.colours.background);
}
