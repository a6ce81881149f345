/** Names for the parts of the generated wire types. */

import type { ClientMessage, GameView, GoView, ServerMessage, SurfaceView } from "./generated";

export type Welcome = Extract<ServerMessage, { type: "welcome" }>;
export type Update = Extract<ServerMessage, { type: "update" }>;
export type Refused = Extract<ServerMessage, { type: "refused" }>;
export type Hello = Extract<ClientMessage, { type: "hello" }>;

/** Talk, a question, or the signal of a call, which never waits for an action or holds one up. */
export type Aside = Extract<ClientMessage, { type: "chat" | "silence" | "signal" | "survey" }> & {
  id: string;
};

/** Something that a player does. */
export type Action = Exclude<ClientMessage, { type: "hello" | "ping" | Aside["type"] }>;

/** An action as it is sent: with the id that its answer carries, and the step or game, and the time, that the player saw. */
export type Command = Action & {
  id: string;
  step?: number;
  game_number?: number;
  clock_ms?: number;
  /** Whose it is, where players share a connection and the turn does not tell. */
  seat?: number;
};

/** A snapshot of a game of Go has it. A game that began in an update on another board does not. */
export function surfaceOf(game: GameView & Partial<GoView>): SurfaceView | undefined {
  return game.board;
}
