/** The computer's levels, and how it is named to a reader. */

import { t } from "../i18n/language";
import { COMPUTER_NAME, type Computer, type ComputerStyle, type RecordPlayer } from "../wire/generated";

export const MAX_STRENGTH = 100;
export const PRESETS = [
  { level: "beginner", strength: 10 },
  { level: "casual", strength: 40 },
  { level: "strong", strength: 70 },
  { level: "master", strength: MAX_STRENGTH },
] as const;
export const STYLES: readonly ComputerStyle[] = ["normal", "aggressive", "defensive", "troll"];

/** Such as "Casual", or "Strength 55 · Troll". */
export function levelText({ strength, style }: Computer): string {
  const { levels, ofStrength, styles } = t().computer;
  const preset = PRESETS.find((one) => one.strength === strength);
  const level = preset ? levels[preset.level] : ofStrength(strength);
  return style === "normal" ? level : `${level} · ${styles[style]}`;
}

/** Such as "Computer (Casual)". Undefined for a person. */
export function computerName(computer: Computer | null | undefined): string | undefined {
  return computer ? `${t().computer.name} (${levelText(computer)})` : undefined;
}

/** A record names a computer in English. A name that someone has given it since is left alone. */
export function shownPlayer(player: RecordPlayer = {}): RecordPlayer {
  const { name, computer } = player;
  return computer && name === COMPUTER_NAME ? { name: t().computer.name, rank: levelText(computer) } : player;
}
