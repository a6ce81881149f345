import { plainGrid } from "../board/grid";
import { DEFAULT_DRAFT, type Draft, draftOf } from "../setup/draft";
import { layoutOf } from "../setup/layout";
import { type GameKind, GOMOKU_GRID_SIZE, type GridSetup, type RecordPlayer } from "../wire/generated";

export const FIRST_GAME = freeGame(plainGrid(GOMOKU_GRID_SIZE));

export function freeGame(grid: GridSetup): GameKind {
  return { rules: "free", board: { kind: "grid", ...grid } };
}

/** The JSON of a record with no moves. */
export function emptyRecord(game: GameKind, players: readonly RecordPlayer[] = []): string {
  return JSON.stringify({
    format: "tengen",
    version: 1,
    game,
    info: { players },
    nodes: [{ type: "blank" }],
  });
}

/** A game as a form's choices. A board with no rules is judged as Freestyle's, which can be any board. */
export function draftFor(game: GameKind): Draft {
  if (game.rules !== "free" && game.rules !== "other") return draftOf(game, { kind: "none" });
  return { ...DEFAULT_DRAFT, rules: "freestyle", size: game.board.size, layout: layoutOf(game.board) };
}

/** The choices for the next game, which begins on an empty board even if this one did not. */
export function draftAfter(game: GameKind): Draft {
  const { start, ...draft } = draftFor(game);
  return start ? { ...draft, size: start.size } : draft;
}
