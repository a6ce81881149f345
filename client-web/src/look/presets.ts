import { type BoardTheme, type Colours, coloursOf, DEFAULT_COLOURS, type Look, PARTS } from "./look";

/** From colours in the order of `PARTS`: background, lines, labels, black, white, walls. */
function preset<Name extends string>(name: Name, theme: BoardTheme, list?: string) {
  const given = list && Object.fromEntries(list.split(" ").map((colour, index) => [PARTS[index], colour]));
  const colours: Colours = given ? coloursOf(theme, given) : DEFAULT_COLOURS[theme];
  return { name, theme, colours };
}

export const PRESETS = [
  preset("kaya", "stone"),
  preset("birch", "stone", "#e3d2b4 #6e5c43 #4a3c28 #26272b #fdfcf8 #7a5a44"),
  preset("walnut", "stone", "#6b4630 #dcbb8e #fae9cf #1b1a1c #f5efe2 #d9a066"),
  preset("celadon", "stone", "#a9c9b4 #35594a #1c382c #1c2523 #fbfaf2 #7a4630"),
  preset("slate", "stone", "#3f4b5b #9fadc0 #dbe3ee #121418 #eef1f5 #d6a06a"),
  preset("signal", "stone", "#ffd23f #000000 #000000 #000000 #ffffff #8a1c00"),
  preset("notebook", "paper"),
  preset("graph", "paper", "#f1f8ee #609a76 #3f634d #1d2530 #c2410c #35594a"),
  preset("kraft", "paper", "#e6d2ae #8a7048 #57442a #1f2a44 #9c2a1c #5b4130"),
  preset("chalkboard", "paper", "#22392f #6c8a7c #b4c7bd #f6f3e7 #ffd866 #d99a8a"),
  preset("blueprint", "paper", "#14386b #6189c2 #b9d0f0 #ffffff #ffc857 #8fb4e8"),
  preset("neon", "paper", "#12131a #5f647c #a4a9c0 #3ddcff #ff6b9d #8d93b0"),
];

export type Preset = (typeof PRESETS)[number];

export function isInPreset({ theme, colours }: Look, preset: Preset): boolean {
  return theme === preset.theme && PARTS.every((part) => colours[part] === preset.colours[part]);
}
