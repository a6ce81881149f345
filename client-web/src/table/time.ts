/** Counts on from the times that the room last sent. Only the room decides that a clock has run out. */

import { HOUR, MINUTE, SECOND } from "../ui/durations";
import type { ClockSetup, Reading, Seat, TimeView } from "../wire/generated";

export interface Timing extends TimeView {
  /** By `performance.now()`. */
  arrived: number;
}

export function readingAt(timing: Timing, clock: ClockSetup, seat: Seat, now: number): Reading | undefined {
  const reading = timing.clocks[seat];
  if (!reading || timing.running !== seat) return reading;
  let { ms, periods, overtime } = reading;
  ms -= now - timing.arrived;
  for (; ms <= 0 && periods > 0; periods--) {
    ms += periodMs(clock);
    overtime = true;
  }
  return { ...reading, ms: Math.max(0, ms), periods, overtime };
}

/** The period that is running still counts as one that the player has. */
export function periodsLeft({ ms, periods, overtime }: Reading): number {
  return periods + (overtime && ms > 0 ? 1 : 0);
}

/** All the time on a clock, in whole milliseconds. */
export function totalMs({ ms, periods }: Reading, clock: ClockSetup): number {
  return Math.round(ms + periods * periodMs(clock));
}

export function windowAt({ window_ms, arrived }: Timing, now: number): number | null {
  return window_ms === null ? null : Math.max(0, window_ms - (now - arrived));
}

/** Whether a clock is worth a warning. The end of byo-yomi's main time is not, since it costs nothing. */
export function isLow({ ms, overtime }: Reading, clock: ClockSetup): boolean {
  const lastOf = (whole: number) => Math.min(whole / 3, Math.max(10 * SECOND, whole / 8), MINUTE);
  switch (clock.kind) {
    case "none":
      return false;
    case "fischer":
      return ms <= lastOf(clock.initial_ms);
    case "per_move":
      return ms <= lastOf(clock.move_ms);
    case "byoyomi":
      return overtime && ms <= lastOf(clock.period_ms);
    case "days":
      return ms <= HOUR;
  }
}

function periodMs(clock: ClockSetup): number {
  return clock.kind === "byoyomi" ? clock.period_ms : 0;
}
