/** How boards are drawn and points are named. */

export const BOARD_THEMES = ["stone", "paper"] as const;
export const SYMBOL_STYLES = ["classic", "bold", "hand"] as const;
export const COORDINATES = ["edge", "spiral"] as const;
/** In the order of an encoded look, so a new one goes last. */
export const PARTS = ["background", "lines", "labels", "black", "white", "walls"] as const;

export type BoardTheme = (typeof BOARD_THEMES)[number];
export type SymbolStyle = (typeof SYMBOL_STYLES)[number];
export type Part = (typeof PARTS)[number];
/** Each is `#rrggbb`, in lower case. On paper `black` is the crosses' colour, and `white` the circles'. */
export type Colours = Readonly<Record<Part, string>>;

export interface Look {
  readonly theme: BoardTheme;
  readonly symbols: SymbolStyle;
  readonly coordinates: (typeof COORDINATES)[number];
  readonly colours: Colours;
}

export const DEFAULT_COLOURS: Record<BoardTheme, Colours> = {
  stone: {
    background: "#ecc681",
    lines: "#6a4b1f",
    labels: "#4d3410",
    black: "#232427",
    white: "#f7f5ef",
    walls: "#7d4a33",
  },
  paper: {
    background: "#fdfcf7",
    lines: "#7a95b5",
    labels: "#566274",
    black: "#1747b5",
    white: "#cf2333",
    walls: "#4a5568",
  },
};

export const DEFAULT_LOOK = lookOf({});

/** A whole look from anything: what is missing or unknown takes its default. */
export function lookOf(fields: Partial<Record<keyof Look, unknown>>): Look {
  const theme = oneOf(BOARD_THEMES, fields.theme);
  return {
    theme,
    symbols: oneOf(SYMBOL_STYLES, fields.symbols),
    coordinates: oneOf(COORDINATES, fields.coordinates),
    colours: coloursOf(theme, fields.colours),
  };
}

export function coloursOf(theme: BoardTheme, given: unknown): Colours {
  const fields: Partial<Record<Part, unknown>> = typeof given === "object" && given !== null ? given : {};
  const colours = { ...DEFAULT_COLOURS[theme] };
  for (const part of PARTS) colours[part] = readColour(fields[part]) ?? colours[part];
  return colours;
}

/** Reads three or six hexadecimal digits, with or without `#`. */
export function readColour(text: unknown): string | undefined {
  const digits = typeof text === "string" && /^#?((?:[\da-f]{3}){1,2})$/.exec(text.trim().toLowerCase())?.[1];
  if (!digits) return undefined;
  return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

/** Such as `1.paper.hand.spiral.fdfcf7-7a95b5-…`. Later versions add fields at the end, where readers ignore them. */
export function encodeLook({ theme, symbols, coordinates, colours }: Look): string {
  return [1, theme, symbols, coordinates, PARTS.map((part) => colours[part].slice(1)).join("-")].join(".");
}

export function decodeLook(text: string | null | undefined): Look {
  const [, theme, symbols, coordinates, list = ""] = text?.split(".") ?? [];
  const digits = list.split("-");
  const colours = Object.fromEntries(PARTS.map((part, index) => [part, digits[index]]));
  return lookOf({ theme, symbols, coordinates, colours });
}

/** The first is the default. */
function oneOf<Value>(allowed: readonly [Value, ...Value[]], value: unknown): Value {
  return allowed.find((candidate) => candidate === value) ?? allowed[0];
}
