import { oklch, wcagContrast } from "culori";
import { describe, expect, test } from "vitest";
import { contrast } from "./colour";
import {
  fittedToBackground,
  flaggedParts as flagged,
  legibleShade,
  passes,
  readingOf,
  shownRatio,
} from "./legibility";
import { BOARD_THEMES, DEFAULT_COLOURS, DEFAULT_LOOK, PARTS } from "./look";
import { groundsOf, paletteOf } from "./palette";
import { PRESETS } from "./presets";

const lookWith = (theme, colours) => ({
  ...DEFAULT_LOOK,
  theme,
  colours: { ...DEFAULT_COLOURS[theme], ...colours },
});
const least = (colour, grounds) => Math.min(...grounds.map((ground) => contrast(colour, ground)));

const LEVELS = ["00", "40", "77", "bb", "ff"];
const CUBE = LEVELS.flatMap((r) => LEVELS.flatMap((g) => LEVELS.map((b) => `#${r}${g}${b}`)));
const EXHAUSTIVE = { timeout: 60_000 };

test.each([
  ["#000000", "#ffffff", 21],
  ["#767676", "#ffffff", 4.5],
  // 4.478 and 2.995, which rounding to the nearest would show as passing.
  ["#777777", "#ffffff", 4.4],
  ["#959595", "#ffffff", 2.9],
  ["#ffffff", "#0000ff", 8.5],
])("%s on %s is shown as %d:1", (one, other, ratio) => {
  expect(shownRatio(contrast(one, other))).toBe(ratio);
});

test("every ratio agrees with another implementation of WCAG", () => {
  for (const one of CUBE)
    for (const other of ["#0a0a0a", "#ecc681"])
      expect(contrast(one, other)).toBeCloseTo(wcagContrast(one, other), 9);
});

describe.each(PRESETS)("the preset $name", ({ theme, colours }) => {
  const look = lookWith(theme, colours);
  const drawn = paletteOf(look);
  const grounds = groundsOf(look);

  test("meets AA, on wood also where the grain is densest", () => {
    expect(flagged(look)).toEqual([]);
    expect(least(colours.labels, grounds)).toBeGreaterThanOrEqual(4.5);
    expect(least(colours.lines, grounds)).toBeGreaterThanOrEqual(3);
    expect(least(colours.walls, grounds)).toBeGreaterThanOrEqual(3);
    if (theme === "stone") expect(contrast(colours.black, colours.white)).toBeGreaterThanOrEqual(3);
    const edges =
      theme === "stone"
        ? [drawn["--side-0-outline"], drawn["--side-1-outline"]]
        : [colours.black, colours.white];
    const under = theme === "stone" ? grounds : [...grounds, drawn["--mark-wash"]];
    for (const edge of edges) expect(least(edge, under)).toBeGreaterThanOrEqual(3);
  });
});

test.each(BOARD_THEMES)("in %s, every mark shows whatever the colours", EXHAUSTIVE, (theme) => {
  for (const [index, background] of CUBE.entries()) {
    const look = lookWith(theme, { background, black: CUBE[(index * 7) % CUBE.length], white: background });
    const drawn = paletteOf(look);
    const onBoard = (name) => contrast(drawn[name], background);
    for (const name of ["--mark-dead", "--mark-aim", "--mark-note"])
      expect(onBoard(name), `${name} on ${background}`).toBeGreaterThanOrEqual(4.5);
    for (const name of ["--mark-win", "--mark-last", "--seam", "--side-0-outline", "--side-1-outline"])
      expect(onBoard(name), `${name} on ${background}`).toBeGreaterThanOrEqual(3);
    for (const side of ["--side-0", "--side-1"]) {
      const under = theme === "stone" ? drawn[side] : background;
      expect(contrast(drawn[`${side}-mark`], under)).toBeGreaterThanOrEqual(4.5);
      expect(contrast(drawn[`${side}-win`], drawn[side])).toBeGreaterThanOrEqual(3);
      expect(contrast(drawn[`${side}-note`], drawn[side])).toBeGreaterThanOrEqual(4.5);
    }
  }
});

describe("a colour that is hard to see", () => {
  test("is flagged with the background, and text needs more than shapes do", () => {
    const grey = "#8a8a8a";
    expect(flagged(lookWith("paper", { lines: grey, walls: grey }))).toEqual([]);
    expect(flagged(lookWith("paper", { labels: grey }))).toEqual(["background", "labels"]);
    expect(readingOf(lookWith("paper", { white: "#ffe000" }), "background").against).toBe("white");
  });

  test("is not saved by an outline if it is the board's own", () => {
    expect(readingOf(DEFAULT_LOOK, "white")).toMatchObject({ fill: expect.closeTo(1.5, 1), needs: 3 });
    expect(flagged(lookWith("stone", { white: DEFAULT_COLOURS.stone.background }))).toContain("white");
  });

  test("may be a stone too like the other side's, but not a symbol, which has its shape", () => {
    const alike = { black: "#1747b5", white: "#b01020" };
    expect(flagged(lookWith("stone", alike))).toEqual(["black", "white"]);
    expect(flagged(lookWith("paper", alike))).toEqual([]);
  });

  test.each(BOARD_THEMES)("in %s has a legible shade of the same hue", EXHAUSTIVE, (theme) => {
    let mended = 0;
    for (const part of PARTS)
      for (const colour of CUBE) {
        const look = lookWith(theme, { [part]: colour });
        if (passes(readingOf(look, part))) continue;
        const shade = legibleShade(look, part);
        expect(flagged(lookWith(theme, { [part]: shade ?? colour })), `${part} ${colour}`).toEqual([]);
        const [before, after] = [oklch(colour), oklch(shade)];
        // Near grey, eight bits a channel cannot hold a hue.
        if (after.c > 0.04)
          expect(Math.abs(((after.h - before.h + 540) % 360) - 180), colour).toBeLessThan(3);
        mended++;
      }
    expect(mended).toBeGreaterThan(200);
  });

  test.each(BOARD_THEMES)("in %s is mended with all the others, on any background", EXHAUSTIVE, (theme) => {
    for (const background of CUBE) {
      const colours = fittedToBackground(lookWith(theme, { background }));
      expect(colours?.background).toBe(background);
      expect(flagged(lookWith(theme, colours)), background).toEqual([]);
    }
  });

  test("changes no more than it must", () => {
    const shade = legibleShade(lookWith("paper", { white: "#ffe000" }), "white");
    expect(shownRatio(contrast(shade, DEFAULT_COLOURS.paper.background))).toBe(3);
  });

  test("has no shade if it is a background between colours that leave no room", () => {
    const look = lookWith("paper", { black: "#000000", white: "#ffffff", labels: "#777777" });
    expect(legibleShade(look, "background")).toBeUndefined();
  });
});
