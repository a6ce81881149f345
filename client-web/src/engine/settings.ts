import { MAX_STRENGTH, STYLES } from "../computer/levels";
import { asOneOf, stored } from "../storage/stored";
import type { Fields } from "../wire/fields";
import type { AssumedRules, EngineRequest } from "../wire/generated";

/** For a time or a depth. */
export const NO_LIMIT = 0;

const CORES = Math.min(navigator.hardwareConcurrency || 2, 16);

/** What each setting can be. A time is in milliseconds, and a hash table in megabytes. */
export const OPTIONS = {
  rule: ["own", "freestyle", "standard", "renju"] satisfies AssumedRules[],
  time: [100, 500, 1_000, 3_000, 5_000, 10_000, 30_000, 60_000, NO_LIMIT],
  suggestions: [1, 2, 3, 4, 5, 6, 8, 10, 15, 20],
  depth: [...upTo(12), 14, 16, 20, 24, 32, NO_LIMIT],
  threads: upTo(CORES),
  hash: [16, 32, 64, 128, 256, 512, 1024],
};

export const engineSettings = stored("engine", readSettings);

function readSettings(fields: Fields) {
  return {
    /** Whether each position that is shown gets analysed. */
    on: fields.on === true,
    /** Whether that shows in board-only view and on a live board. */
    onStream: fields.onStream === true,
    rule: asOneOf<AssumedRules>(fields.rule, OPTIONS.rule) ?? "own",
    time: asOneOf(fields.time, OPTIONS.time) ?? 3_000,
    suggestions: asOneOf(fields.suggestions, OPTIONS.suggestions) ?? 3,
    depth: asOneOf(fields.depth, OPTIONS.depth) ?? NO_LIMIT,
    strength: asOneOf(fields.strength, [0, ...upTo(MAX_STRENGTH)]) ?? MAX_STRENGTH,
    style: asOneOf(fields.style, STYLES) ?? "normal",
    // One core is left to the page.
    threads: asOneOf(fields.threads, OPTIONS.threads) ?? Math.max(1, Math.min(CORES - 1, 4)),
    hash: asOneOf(fields.hash, OPTIONS.hash) ?? 64,
  };
}

export function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

/** Whether the turn to play is simply the best. Only such a search can be divided among workers. */
export function wantsBest({ strength = MAX_STRENGTH, style = "normal" }: Partial<EngineRequest>): boolean {
  return strength === MAX_STRENGTH && style === "normal";
}
