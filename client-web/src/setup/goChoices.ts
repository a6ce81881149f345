/** Go's part of the form: its presets, and what each choice begins as. */

import type { GoSetup, Surface } from "../wire/generated";

export type SurfaceKind = Surface["kind"];
export type GoChoices = Omit<GoSetup, "start">;

export const SURFACES: { [Kind in SurfaceKind]: Extract<Surface, { kind: Kind }> } = {
  sphere: { kind: "sphere", sites: 100, seed: 0, points: "voronoi-vertices" },
  grid: { kind: "grid", size: 19, walls: [], portals: [], torus: false },
  cylinder: { kind: "cylinder", around: 16, rows: 7 },
  torus: { kind: "torus", around: 20, rows: 9 },
  triangle: { kind: "triangle", side: 15 },
  levels: { kind: "levels", size: 6, levels: 3 },
  mesh: { kind: "mesh", points: "vertices" },
};

/** Each optional rule as it is first switched on. */
export const OPTIONS = {
  nuclear: { rounds: 5 },
  delegates: { count: 3 },
  prisoner_treason: { rounds: 10 },
  delegate_treason: { percent: 5 },
  player_treason: { percent: 5 },
} satisfies Partial<GoSetup>;

export const DEFAULT_GO: GoChoices = {
  board: SURFACES.sphere,
  sides: 2,
  ko: "positional",
  supply: "limited",
  scoring: "pieces",
  komi: 0,
  nuclear: null,
  delegates: null,
  prisoner_treason: null,
  delegate_treason: null,
  player_treason: null,
};

export const PRESETS = {
  planet: DEFAULT_GO,
  ordinary: { ...DEFAULT_GO, board: SURFACES.grid, supply: "unlimited", scoring: "area", komi: 7.5 },
  war: { ...DEFAULT_GO, nuclear: OPTIONS.nuclear, delegates: OPTIONS.delegates },
  intrigue: {
    ...DEFAULT_GO,
    ...OPTIONS,
    board: { ...SURFACES.sphere, sites: 60 },
    nuclear: null,
    delegate_treason: { percent: 15 },
    player_treason: { percent: 15 },
  },
  kingdoms: { ...DEFAULT_GO, board: SURFACES.triangle, sides: 3 },
} satisfies Record<string, GoChoices>;

/** The same board, without a mesh or a file. A sphere's follows from its seed. */
export function bare(board: Surface): Surface {
  if (board.kind === "mesh") return { kind: "mesh", points: board.points };
  return board.kind === "sphere"
    ? { kind: "sphere", sites: board.sites, seed: board.seed, points: board.points }
    : board;
}

/** A sphere becomes another of its size. */
export function reseeded(board: Surface): Surface {
  return board.kind === "sphere"
    ? {
        ...SURFACES.sphere,
        sites: board.sites,
        points: board.points,
        seed: Math.floor(Math.random() * 2 ** 32),
      }
    : board;
}

/** From storage, which may hold anything. The judge has the last word on the numbers. */
export function readGo(value: unknown): GoChoices {
  const fields: Record<string, unknown> = Object(value);
  const surface = Object.values(SURFACES).find(
    ({ kind }) => kind === Object(fields.board).kind && kind !== "mesh",
  );
  const options = Object.entries(OPTIONS).map(([name, usual]) => [
    name,
    fields[name] ? like(usual, fields[name]) : null,
  ]);
  const forGood = Object(fields.nuclear).rounds === null && { nuclear: { rounds: null } };
  return {
    ...like(DEFAULT_GO, fields),
    ...Object.fromEntries(options),
    ...forGood,
    board: like(surface ?? SURFACES.sphere, surface && fields.board),
  };
}

/** The usual values, but for the numbers and words that are given. */
function like<Shape extends object>(usual: Shape, given: unknown): Shape {
  const fields: Record<string, unknown> = Object(given);
  const fits = ([name, value]: [string, unknown]) =>
    typeof value !== "object" && typeof fields[name] === typeof value;
  return {
    ...usual,
    ...Object.fromEntries(
      Object.entries(usual)
        .filter(fits)
        .map(([name]) => [name, fields[name]]),
    ),
  };
}
