import { expect, test } from "vitest";
import {
  COORDINATES,
  DEFAULT_COLOURS,
  DEFAULT_LOOK,
  decodeLook,
  encodeLook,
  readColour,
  SYMBOL_STYLES,
} from "./look";
import { PRESETS } from "./presets";

test("a look comes back whole from a short text that needs no escaping", () => {
  for (const { theme, colours } of PRESETS)
    for (const symbols of SYMBOL_STYLES)
      for (const coordinates of COORDINATES) {
        const look = { theme, symbols, coordinates, colours };
        expect(encodeLook(look)).toMatch(/^[a-z0-9.-]{1,80}$/);
        expect(decodeLook(encodeLook(look))).toEqual(look);
      }
});

test("links that are in use keep their meaning, also with fields from a later release", () => {
  const look = {
    theme: "paper",
    symbols: "hand",
    coordinates: "spiral",
    colours: {
      background: "#000001",
      lines: "#000002",
      labels: "#000003",
      black: "#000004",
      white: "#000005",
      walls: "#000006",
    },
  };
  const colours = "000001-000002-000003-000004-000005-000006";
  expect(encodeLook(look)).toBe(`1.paper.hand.spiral.${colours}`);
  expect(decodeLook(`2.paper.hand.spiral.${colours}-000007.more`)).toEqual(look);
});

test.each([null, "", "....", "1.marble.gothic.polar.red-blue", "constructor.__proto__"])(
  "%j is the default",
  (text) => {
    expect(decodeLook(text)).toEqual(DEFAULT_LOOK);
  },
);

test("a bad colour takes its theme's default, and the others stay", () => {
  const { colours } = decodeLook("1.paper.bold.edge.url(x);-ABC");
  expect(colours).toEqual({ ...DEFAULT_COLOURS.paper, lines: "#aabbcc" });
});

test.each([
  [" #1747B5 ", "#1747b5"],
  ["f0a", "#ff00aa"],
  ["#1747b", undefined],
  ["#1747b580", undefined],
  ["red", undefined],
  [123456, undefined],
])("%j reads as %s", (text, colour) => {
  expect(readColour(text)).toBe(colour);
});
