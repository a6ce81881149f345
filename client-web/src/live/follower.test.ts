import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Follower, LINGER_MS } from "./follower";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function following(...first) {
  const list = signal(null);
  const follower = new Follower(list);
  follower.begin();
  const publish = (...rooms) => {
    list.value = { playing: rooms.map((room) => ({ room })), waiting: [], total: rooms.length };
  };
  publish(...first);
  const after = (ms) => {
    vi.advanceTimersByTime(ms);
    return [follower.room.value, follower.leaving.value];
  };
  return { publish, after };
}

test("a game is followed to its end, whatever overtakes it, and then lingered on", () => {
  const { publish, after } = following("a", "b");
  publish("b", "a");
  expect(after(10 * LINGER_MS)).toEqual(["a", false]);
  publish("b", "c");
  expect(after(LINGER_MS - 1)).toEqual(["a", true]);
  publish("c", "b");
  expect(after(1)).toEqual(["c", false]);
  publish("b", "c");
  expect(after(10 * LINGER_MS)).toEqual(["c", false]);
});

test("a room that comes back in time, by a rematch or a reconnection, is kept", () => {
  const { publish, after } = following("a", "b");
  publish("b");
  after(LINGER_MS - 1);
  publish("b", "a");
  expect(after(10 * LINGER_MS)).toEqual(["a", false]);
});

test("with nothing else to watch the last game stays, until another starts", () => {
  const { publish, after } = following();
  expect(after(0)).toEqual([null, false]);
  publish("a");
  expect(after(0)).toEqual(["a", false]);
  publish();
  expect(after(10 * LINGER_MS)).toEqual(["a", false]);
  publish("b");
  expect(after(0)).toEqual(["b", false]);
});
