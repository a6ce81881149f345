import { asOneOf, stored } from "../storage/stored";

/** How long autoplay shows each step. */
export const PACES_MS = { slow: 2_500, medium: 1_000, fast: 350 } as const;
export const PACES = ["slow", "medium", "fast"] as const;

export const viewerSettings = stored("viewer", (fields) => ({
  numbers: fields.numbers === true,
  pace: asOneOf(fields.pace, PACES) ?? "medium",
}));

export function toggleNumbers(): void {
  viewerSettings.update({ numbers: !viewerSettings.current.peek().numbers });
}
