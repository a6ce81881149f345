/** Where a game on one device is in the library, and in the site. */

import type { GameEntry } from "../saved/game";
import type { ClockSetup, Side } from "../wire/generated";
import type { RoomState, Standing } from "./room";

/** A saved game's `resume`. */
export type Resume = RoomState &
  Pick<Standing, "played" | "over"> & {
    /** Whether it is against the computer. */
    solo: boolean;
  };

export function resumeOf({ resume }: GameEntry): Resume | undefined {
  const { room, playMs, played, over, solo } = resume ?? {};
  if (typeof room !== "string" || typeof playMs !== "number") return undefined;
  return { room, playMs, played: played !== false, over: over === true, solo: solo === true };
}

export function tablePath(id: string): string {
  return `local?game=${encodeURIComponent(id)}`;
}

/** The path that goes on with a saved game, if it was left unfinished on this device. */
export function continuePath(game: GameEntry): string | null {
  return resumeOf(game)?.over === false ? tablePath(game.id) : null;
}

/** A game against the browser's own computer. */
export interface ComputerWish {
  strength?: number;
  style?: string;
  /** The person's. Without it, lots are drawn. */
  side?: Side | undefined;
  /** A set-up, of which only `rules` is needed. With it the game starts at once, and without it the form opens. */
  game?: { rules: string };
  clock?: ClockSetup;
  name?: string | undefined;
}

export function localComputerPath(wish: ComputerWish = {}): string {
  return `local?computer=${encodeURIComponent(JSON.stringify(wish))}`;
}
