/** The paths of the pages that have an id, as `routes.ts` reads them. */

import type { GameId } from "../wire/generated";

export function roomPath(room: string): string {
  return `r/${room}`;
}

/** Of a game in the archive, or a study. */
export function gamePath(id: GameId): string {
  return `g/${id}`;
}

export function watchPath(board: GameId): string {
  return `s/${board}`;
}

/** The path that opens a saved game on the study board. */
export function boardPath(id: string): string {
  return `board?game=${encodeURIComponent(id)}`;
}
