import { afterEach, expect, test, vi } from "vitest";
import { ANSWER_MS, FIRST_RETRY_MS, QUIET_MS } from "../connection/resilient";
import { applyLive, LiveFeed } from "./feed";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a later message changes, reorders and forgets rooms, and keeps the others as they were", () => {
  const [a, b, c] = ["a", "b", "c"].map((room) => ({ room, step: 1 }));
  const first = applyLive(null, { playing: ["a", "b"], waiting: ["c"], total: 2, rooms: [a, b, c] });
  const started = { room: "c", step: 2 };
  const second = applyLive(first, { playing: ["c", "a"], waiting: [], total: 30, rooms: [started] });
  expect(second).toEqual({ playing: [started, a], waiting: [], total: 30 });
  expect(second.playing[1]).toBe(a);
});

test("a silent socket is pinged, dropped and replaced, and a closed feed stays closed", () => {
  vi.useFakeTimers();
  const sockets = [];
  vi.stubGlobal("addEventListener", vi.fn());
  vi.stubGlobal("removeEventListener", vi.fn());
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("offline")));
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal(
    "WebSocket",
    class {
      send = vi.fn();
      close = vi.fn();
      constructor() {
        sockets.push(this);
      }
    },
  );
  const publish = (total) =>
    sockets
      .at(-1)
      .onmessage({ data: JSON.stringify({ type: "live", playing: [], waiting: [], rooms: [], total }) });
  const feed = new LiveFeed("ws://127.0.0.1/");
  const close = feed.open();
  publish(1);
  vi.advanceTimersByTime(QUIET_MS);
  expect(sockets[0].send.mock.calls).toEqual([['{"type":"ping"}']]);
  vi.advanceTimersByTime(ANSWER_MS + FIRST_RETRY_MS);
  expect([feed.lost.value, feed.list.value.total, sockets.length]).toEqual([true, 1, 2]);
  expect(sockets[0].close).toHaveBeenCalled();
  publish(2);
  expect([feed.lost.value, feed.list.value.total]).toEqual([false, 2]);
  close();
  expect(vi.getTimerCount()).toBe(0);
  expect(sockets[1].close).toHaveBeenCalled();
});
