import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { SLEEP_CHECK_MS, watchSleep } from "../connection/sleep";
import { clockText, untilTextChanges } from "./clockText";
import { seated } from "./testSession";
import { hints, openingView } from "./testViews";
import { isLow, readingAt, windowAt } from "./time";

vi.mock("../i18n/language", async () => {
  const { en } = await import("../i18n/en");
  return { t: () => en, currentLanguage: () => "en" };
});

const reading = (ms, periods = 0, overtime = false) => ({ ms, periods, overtime, lag_quota_ms: 0 });
const byoyomi = { kind: "byoyomi", main_ms: 60_000, periods: 2, period_ms: 30_000 };
const time = { clocks: [reading(5_000, 2), reading(5_000, 2)], running: 1, window_ms: 3_000 };
const timing = { ...time, arrived: 100 };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each([
  [4_000, reading(1_000, 2)],
  [5_000, reading(30_000, 1, true)],
  [36_000, reading(29_000, 0, true)],
  [99_000, reading(0, 0, true)],
])("byo-yomi, %i ms on", (elapsed, expected) => {
  expect(readingAt(timing, byoyomi, 1, 100 + elapsed)).toEqual(expected);
  expect(readingAt(timing, byoyomi, 0, 100 + elapsed)).toEqual(reading(5_000, 2));
});

test("the capture window counts down to zero and stays there", () => {
  expect([1_100, 9_000].map((now) => windowAt(timing, now))).toEqual([2_000, 0]);
});

test.each([
  [0, "0:00.0"],
  [1, "0:00.1"],
  [9_850, "0:09.9"],
  [10_000, "0:10.0"],
  [10_001, "0:11"],
  [299_001, "5:00"],
  [3_599_500, "1:00:00"],
  [86_400_000, "24:00:00"],
  [3 * 86_400_000 - 5_000, "3d 0h"],
  [3 * 86_400_000 - 3_600_000, "2d 23h"],
])("%i ms reads %s, until the moment that it is redrawn", (ms, text) => {
  expect(clockText(ms)).toBe(text);
  if (ms === 0) return;
  expect(clockText(ms - untilTextChanges(ms) + 1)).toBe(text);
  expect(clockText(ms - untilTextChanges(ms))).not.toBe(text);
});

test.each([
  [{ kind: "fischer", initial_ms: 180_000 }, 22_500],
  [{ kind: "fischer", initial_ms: 3_600_000 }, 60_000],
  [{ kind: "per_move", move_ms: 9_000 }, 3_000],
  [byoyomi, 10_000],
  [{ kind: "days", days: 3 }, 3_600_000],
])("%j is low from %i ms", (clock, ms) => {
  expect([ms + 1, ms].map((left) => isLow(reading(left, 0, true), clock))).toEqual([false, true]);
});

test("the end of byo-yomi's main time is no cause for a warning", () => {
  expect(isLow(reading(500, 2), byoyomi)).toBe(false);
});

describe("a session with clocks", () => {
  const view = { ...openingView({ clock: byoyomi }), hints: hints([[], ["place"]], { time }) };

  test("reports all the time that the player saw, and the same on a resend", () => {
    const { session, line, welcome } = seated(view);
    vi.advanceTimersByTime(6_500);
    session.act({ type: "place", at: 3 });
    vi.advanceTimersByTime(2_000);
    welcome();
    expect(line.sent.map(({ clock_ms }) => clock_ms)).toEqual([58_500, 58_500]);
  });

  test("counts afresh from each welcome", () => {
    const { session, welcome } = seated(view);
    vi.advanceTimersByTime(4_000);
    welcome();
    expect(readingAt(session.timing.value, byoyomi, 1, performance.now()).ms).toBe(5_000);
  });

  test("gives time whatever the step, and never twice", () => {
    const { session, line, welcome } = seated(view);
    session.act({ type: "give_time" });
    welcome();
    expect(line.sent).toEqual([{ type: "give_time", id: expect.any(String), game_number: 1 }]);
    expect(session.pending.value).toBeNull();
  });
});

test("a sleep is noticed once, and time that simply passes is not", () => {
  const woke = vi.fn();
  const stop = watchSleep(woke);
  vi.advanceTimersByTime(60_000);
  expect(woke).not.toHaveBeenCalled();
  vi.setSystemTime(Date.now() + 5_000);
  vi.advanceTimersByTime(3 * SLEEP_CHECK_MS);
  expect(woke).toHaveBeenCalledOnce();
  stop();
});
