/** The form's choices. It holds those of every game and kind of clock, so that switching between them loses none. */

import { sizeOf } from "../board/surface";
import {
  type CaptureWindow,
  type ClockSetup,
  DEFAULT_WINDOW_MS,
  GOMOKU_GRID_SIZE,
  MAX_GRID_SIZE,
  MIN_GRID_SIZE,
  OMOK_GRID_SIZE,
  type Opening,
  type Setup,
  type StartPosition,
} from "../wire/generated";
import { DEFAULT_GO, type GoChoices } from "./goChoices";
import { EMPTY_LAYOUT, gridOf, type Layout, layoutOf } from "./layout";

export type Rules = Setup["rules"];
export type ClockKind = ClockSetup["kind"];

export const ALL_RULES: readonly Rules[] = ["omok", "freestyle", "standard", "renju", "go"];
export const WINDOWS: readonly CaptureWindow[] = ["done", "timed", "open", "immediate"];
export const OPENINGS: readonly Opening[] = ["free", "swap2"];
export const CLOCK_KINDS: readonly ClockKind[] = ["none", "fischer", "per_move", "byoyomi", "days"];

export const DEFAULT_TIMES = {
  initial_ms: 600_000,
  increment_ms: 5000,
  move_ms: 30_000,
  main_ms: 600_000,
  periods: 5,
  period_ms: 30_000,
  days: 3,
};

export type Times = typeof DEFAULT_TIMES;

/** A number is as it was typed, and NaN if that cannot be read. The judge says whether it will do. */
export interface Draft {
  rules: Rules;
  /** Null follows the game's usual size. */
  size: number | null;
  window: CaptureWindow;
  windowMs: number;
  opening: Opening;
  layout: Layout;
  go: GoChoices;
  clock: ClockKind;
  times: Times;
  /** The position of the game that the form was opened with. Its points hold only on a board of that size. */
  start?: { position: StartPosition; size: number; kept: boolean };
}

export const DEFAULT_DRAFT: Draft = {
  rules: "omok",
  size: null,
  window: "done",
  windowMs: DEFAULT_WINDOW_MS,
  opening: "free",
  layout: EMPTY_LAYOUT,
  go: DEFAULT_GO,
  clock: "none",
  times: DEFAULT_TIMES,
};

export function draftOf(game: Setup, { kind, ...times }: ClockSetup): Draft {
  const common = {
    ...DEFAULT_DRAFT,
    rules: game.rules,
    clock: kind,
    times: { ...DEFAULT_TIMES, ...times },
    ...(game.start && { start: { position: game.start, size: sizeOf(game.board), kept: true } }),
  };
  if (game.rules === "go") {
    const { rules, start, ...go } = game;
    return { ...common, go };
  }
  const { size, walls, portals } = game.board;
  return {
    ...common,
    size: size === usualSize(game.rules) && walls.length + portals.length === 0 ? null : size,
    ...(game.rules === "omok"
      ? { window: game.window, windowMs: game.window_ms }
      : { opening: game.opening }),
    layout: layoutOf(game.board),
  };
}

export function chosenSize({ size, rules, start }: Draft): number {
  return start?.kept ? start.size : (size ?? usualSize(rules));
}

/** The size of the editor's board: the chosen one, if that can be drawn. */
export function drawnSize(draft: Draft): number {
  const size = chosenSize(draft);
  const drawable = Number.isInteger(size) && size >= MIN_GRID_SIZE && size <= MAX_GRID_SIZE;
  return drawable ? size : usualSize(draft.rules);
}

export function gameOf(draft: Draft): Setup {
  const { rules, window, windowMs, opening, layout } = draft;
  const board = { kind: "grid" as const, ...gridOf(layout, drawnSize(draft)), size: chosenSize(draft) };
  const start = draft.start?.kept ? { start: draft.start.position } : undefined;
  if (rules === "go") return { rules, ...draft.go, ...(draft.go.sides > 2 && { komi: 0 }), ...start };
  if (rules !== "omok") return { rules, opening: start ? "free" : opening, board, ...start };
  return { rules, window, window_ms: window === "timed" ? windowMs : DEFAULT_WINDOW_MS, board, ...start };
}

export function clockOf({ clock: kind, times }: Pick<Draft, "clock" | "times">): ClockSetup {
  const { initial_ms, increment_ms, move_ms, main_ms, periods, period_ms, days } = times;
  switch (kind) {
    case "none":
      return { kind };
    case "fischer":
      return { kind, initial_ms, increment_ms };
    case "per_move":
      return { kind, move_ms };
    case "byoyomi":
      return { kind, main_ms, periods, period_ms };
    case "days":
      return { kind, days };
  }
}

function usualSize(rules: Rules): number {
  return rules === "omok" ? OMOK_GRID_SIZE : GOMOKU_GRID_SIZE;
}
