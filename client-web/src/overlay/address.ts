/** An overlay's address holds all its options, since OBS has a browser of its own with nothing stored. */

export const LAYOUTS = ["wide", "tall"] as const;
export const PARTS = ["names", "turn", "last", "tally", "qr"] as const;
/** The parts that a room does not have. */
export const LIVE_PARTS: readonly Part[] = ["tally", "qr"];

export type Layout = (typeof LAYOUTS)[number];
export type Part = (typeof PARTS)[number];

/** What an overlay shows: a room, or a live board. */
export interface Source {
  kind: "room" | "live";
  id: string;
}

export interface Options {
  /** Null follows the shape of the window. */
  layout: Layout | null;
  parts: Record<Part, boolean>;
  /** An encoded look. Without one a live board has its host's, and a room the default. */
  look: string | null;
  language: string | null;
}

/** The size to give the browser source, in pixels. */
export const SIZES: Record<Layout, [number, number]> = { wide: [1920, 1080], tall: [1080, 1920] };

/** What is missing or unknown takes its default. */
export function optionsOf(query: Pick<URLSearchParams, "get">): Options {
  return {
    layout: LAYOUTS.find((layout) => layout === query.get("layout")) ?? null,
    parts: partsWhere((part) => query.get(part) !== "0"),
    look: query.get("look") || null,
    language: query.get("lang") || null,
  };
}

export function partsWhere(shown: (part: Part) => boolean): Options["parts"] {
  return {
    names: shown("names"),
    turn: shown("turn"),
    last: shown("last"),
    tally: shown("tally"),
    qr: shown("qr"),
  };
}

export function overlayLink(base: URL, { kind, id }: Source, options: Options): string {
  const url = new URL(`${kind === "room" ? "r" : "s"}/${id}/overlay`, base);
  const { layout, parts, look, language } = options;
  const hidden = PARTS.filter((part) => !parts[part]).map((part) => [part, "0"] as const);
  for (const [name, value] of [["layout", layout], ...hidden, ["lang", language], ["look", look]] as const) {
    if (value !== null) url.searchParams.set(name, value);
  }
  return url.href;
}
