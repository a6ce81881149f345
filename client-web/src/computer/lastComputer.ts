import { asOneOf, stored } from "../storage/stored";
import type { Fields } from "../wire/fields";
import type { Computer } from "../wire/generated";
import { MAX_STRENGTH, PRESETS, STYLES } from "./levels";

/** The opponent that was last chosen, on the server or on this device. */
export const lastComputer = stored("computer", readComputer);

/** Makes a whole one of anything. */
export function readComputer({ strength, style }: Fields): Computer {
  const isStrength = Number.isInteger(strength) && Number(strength) >= 0 && Number(strength) <= MAX_STRENGTH;
  return {
    strength: isStrength ? Number(strength) : PRESETS[1].strength,
    style: asOneOf(style, STYLES) ?? "normal",
  };
}
