import type { GameId } from "../wire/generated";

export function watchPath(board: GameId): string {
  return `s/${board}`;
}
