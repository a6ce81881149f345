import type { ClockSetup } from "../wire/generated";

const HOUR = 3600;

export interface ClockExample {
  clock: ClockSetup;
  /** In seconds, as are the readings. */
  thought: number;
  /** What the clock holds as a turn starts, after the thought, and on the next turn. Byo-yomi has a part for each period. */
  readings: [number[], number[], number[]];
}

export const CLOCK_EXAMPLES: ClockExample[] = [
  {
    clock: { kind: "fischer", initial_ms: 60_000, increment_ms: 5000 },
    thought: 20,
    readings: [[60], [40], [45]],
  },
  { clock: { kind: "per_move", move_ms: 30_000 }, thought: 20, readings: [[30], [10], [30]] },
  {
    clock: { kind: "byoyomi", main_ms: 0, periods: 3, period_ms: 30_000 },
    thought: 40,
    readings: [
      [30, 30, 30],
      [30, 20],
      [30, 30],
    ],
  },
  { clock: { kind: "days", days: 3 }, thought: 48 * HOUR, readings: [[72 * HOUR], [24 * HOUR], [72 * HOUR]] },
];
