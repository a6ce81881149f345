/** What a glance at the clocks tells, in words for a screen reader. */

import { t } from "../i18n/language";
import { describeClock, describeDuration } from "../setup/describe";
import { SECOND } from "../ui/durations";
import type { Table } from "./table";
import { periodsLeft, readingAt } from "./time";

export function clocksReadout({ session, view: { game } }: Pick<Table, "session" | "view">): string {
  const timing = session.timing.peek();
  const sides = game.seats.flatMap((seat, side) => {
    const reading = timing && readingAt(timing, game.clock, seat, performance.now());
    if (!reading) return [];
    const time = describeDuration(Math.ceil(reading.ms / SECOND) * SECOND);
    const periods = game.clock.kind === "byoyomi" ? ` ${t().clocks.periods(periodsLeft(reading))}.` : "";
    return `${t().common.side(side)}: ${time}.${periods}`;
  });
  return sides.join(" ") || describeClock(game.clock);
}
