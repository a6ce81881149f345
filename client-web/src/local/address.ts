/** Where a game on one device is in the library, and in the site. */

import type { GameEntry } from "../saved/game";
import type { RoomState, Standing } from "./room";

/** A saved game's `resume`. */
export type Resume = RoomState & Pick<Standing, "played" | "over">;

export function resumeOf({ resume }: GameEntry): Resume | undefined {
  const { room, playMs, played, over } = resume ?? {};
  if (typeof room !== "string" || typeof playMs !== "number") return undefined;
  return { room, playMs, played: played !== false, over: over === true };
}

export function tablePath(id: string): string {
  return `local?game=${encodeURIComponent(id)}`;
}

/** The path that goes on with a saved game, if it was left unfinished on this device. */
export function continuePath(game: GameEntry): string | null {
  return resumeOf(game)?.over === false ? tablePath(game.id) : null;
}
