import { asOneOf, asText, stored } from "../storage/stored";

export const THEMES = ["light", "dark", "system"] as const;

export interface Preferences {
  /** Undefined follows the browser. */
  language: string | undefined;
  theme: (typeof THEMES)[number];
  sound: boolean;
  animation: boolean;
  autoDone: boolean;
  /** Whether a hidden tab tells of the player's turn. */
  notify: boolean;
  /** In Go: whether territory is tinted, the board is a map, and it turns to a move that is out of sight. */
  territory: boolean;
  flatMap: boolean;
  turnToMoves: boolean;
  /** The name last played under. */
  name: string;
}

export const preferences = stored<Preferences>("preferences", (fields) => ({
  language: asText(fields.language),
  theme: asOneOf(fields.theme, THEMES) ?? "light",
  sound: fields.sound !== false,
  animation: fields.animation !== false,
  autoDone: fields.autoDone === true,
  notify: fields.notify === true,
  territory: fields.territory === true,
  flatMap: fields.flatMap === true,
  turnToMoves: fields.turnToMoves !== false,
  name: asText(fields.name) ?? "",
}));
