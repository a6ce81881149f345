import { AlarmClock } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n/language";
import { announce } from "../ui/announcer";
import type { Seat } from "../wire/generated";
import { clockText, periodsText, untilTextChanges } from "./clockText";
import { playWarning } from "./sound";
import type { Table } from "./table";
import { isLow, periodsLeft, readingAt, windowAt } from "./time";
import { useRedraw } from "./useRedraw";

/** Often enough for the capture window's ring to look smooth. */
const RING_FRAME_MS = 50;

/** One player's clock, if the game has any. */
export function Clock({
  table: { session, view },
  seat,
}: {
  table: Pick<Table, "session" | "view">;
  seat: Seat;
}) {
  const { clock } = view.game;
  const timing = session.timing.value;
  const reading = timing && readingAt(timing, clock, seat, performance.now());
  const running = timing?.running === seat;
  const low = !!reading && isLow(reading, clock);
  const warns = low && session.holds(seat) && view.game.result === null;
  useRedraw(running && reading && reading.ms > 0 ? untilTextChanges(reading.ms) : null);
  useEffect(() => {
    if (!warns) return;
    playWarning();
    announce(t().clocks.low);
  }, [warns]);
  if (!reading) return null;

  const periods = periodsLeft(reading);
  return (
    <div
      class="clock"
      role="timer"
      aria-label={t().clocks.name}
      data-kind={clock.kind}
      data-running={running}
      data-low={low}
      data-unsure={session.link.value === "lost"}
    >
      {low && <AlarmClock />}
      <b>{clockText(reading.ms)}</b>
      {clock.kind === "byoyomi" && (
        <small title={t().clocks.periods(periods)}>
          <span aria-hidden="true">
            {reading.overtime ? t().clocks.left(periods) : periodsText(periods, clock.period_ms)}
          </span>
          <span class="visually-hidden">{t().clocks.periods(periods)}</span>
        </small>
      )}
    </div>
  );
}

/** The seconds left of a timed capture window, in a ring that empties; or the time left to object to a marking. */
export function WindowCountdown({ table: { session, view } }: { table: Table }) {
  const { setup } = view.game;
  const timing = session.timing.value;
  const left = timing && windowAt(timing, performance.now());
  useRedraw(left ? (setup.rules === "go" ? untilTextChanges(left) : RING_FRAME_MS) : null);
  if (left !== null && setup.rules === "go") {
    return (
      <b class="go-silence" role="timer" title={t().go.count.silence} aria-label={t().go.count.silence}>
        {clockText(left)}
      </b>
    );
  }
  if (left === null || setup.rules !== "omok") return null;
  return (
    <div class="countdown" role="timer" aria-label={t().clocks.window}>
      <svg viewBox="-10 -10 20 20" aria-hidden="true">
        <circle r="9" />
        <circle r="9" pathLength={1} stroke-dasharray={`${left / setup.window_ms} 1`} />
      </svg>
      <b>{Math.ceil(left / 1000)}</b>
    </div>
  );
}
