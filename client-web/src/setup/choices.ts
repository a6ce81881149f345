/** Reads the form's last choices back from storage, which may hold anything. */

import type { SideChoice, Visibility } from "../wire/generated";
import {
  ALL_RULES,
  CLOCK_KINDS,
  DEFAULT_DRAFT,
  DEFAULT_TIMES,
  type Draft,
  OPENINGS,
  type Times,
  WINDOWS,
} from "./draft";
import { readGo } from "./goChoices";
import type { Layout, Offset } from "./layout";

export const OPPONENTS = ["friend", "computer"] as const;
export const VISIBILITIES: readonly Visibility[] = ["unlisted", "public", "private"];

export interface LastChoices extends Draft {
  side: SideChoice;
  opponent: (typeof OPPONENTS)[number];
}

export function readChoices(fields: Record<string, unknown>): LastChoices {
  const oneOf = <Value>(name: string, allowed: readonly Value[]) =>
    allowed.find((one) => one === fields[name]);
  return {
    rules: oneOf("rules", ALL_RULES) ?? DEFAULT_DRAFT.rules,
    size: asNumber(fields.size) ?? null,
    window: oneOf("window", WINDOWS) ?? DEFAULT_DRAFT.window,
    windowMs: asNumber(fields.windowMs) ?? DEFAULT_DRAFT.windowMs,
    opening: oneOf("opening", OPENINGS) ?? DEFAULT_DRAFT.opening,
    layout: asLayout(fields.layout),
    go: readGo(fields.go),
    clock: oneOf("clock", CLOCK_KINDS) ?? DEFAULT_DRAFT.clock,
    times: asTimes(fields.times),
    side: asSide(fields.side),
    opponent: oneOf("opponent", OPPONENTS) ?? "friend",
  };
}

/** Any colour will do here: `sideIn` knows which ones a game has. */
function asSide(value: unknown): SideChoice {
  if (value === "random" || value === "none") return value;
  return typeof value === "number" && Number.isInteger(value) && value >= 0 ? value : 0;
}

function asLayout(value: unknown): Layout {
  const { walls, portals, torus }: Record<string, unknown> = Object(value);
  return {
    walls: Array.isArray(walls) ? walls.filter(isOffset) : [],
    portals: Array.isArray(portals) ? portals.filter((ends) => isTwoOf(ends, isOffset)) : [],
    torus: torus === true,
  };
}

function asTimes(value: unknown): Times {
  const fields: Record<string, unknown> = Object(value);
  const numbers = Object.entries(fields).filter(([, field]) => asNumber(field) !== undefined);
  return { ...DEFAULT_TIMES, ...Object.fromEntries(numbers) };
}

function asNumber(value: unknown): number | undefined {
  return typeof value === "number" && Number.isFinite(value) ? value : undefined;
}

function isOffset(value: unknown): value is Offset {
  return isTwoOf(value, Number.isInteger);
}

function isTwoOf(value: unknown, isPart: (part: unknown) => boolean): boolean {
  return Array.isArray(value) && value.length === 2 && value.every(isPart);
}
