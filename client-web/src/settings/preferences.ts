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
  name: asText(fields.name) ?? "",
}));
