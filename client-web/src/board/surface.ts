/** Telling square boards from Go's other surfaces. */

import type { GameKind, GridSetup } from "../wire/generated";

export type AnyBoard = GameKind["board"];

/** In place of a board's size, where its points have only numbers. */
export const NUMBERED = 0;

export function gridIn(board: AnyBoard): GridSetup | undefined {
  return board.kind === "grid" ? board : undefined;
}

export function sizeOf(board: AnyBoard): number {
  return gridIn(board)?.size ?? NUMBERED;
}

export function sideCountOf(game: GameKind): number {
  return game.rules === "go" ? game.sides : 2;
}

export function opensWithSwap2(game: GameKind): boolean {
  return "opening" in game && game.opening === "swap2";
}
