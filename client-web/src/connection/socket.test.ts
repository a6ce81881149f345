import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HEAD_START_MS, startAhead } from "./headStart";
import {
  ANSWER_MS,
  CONNECT_MS,
  FIRST_RETRY_MS,
  LONGEST_RETRY_MS,
  QUIET_MS,
  SUSPECT_ANSWER_MS,
} from "./resilient";
import { SocketConnection } from "./socket";

let sockets = [];
let page = new EventTarget();

class ScriptedSocket {
  sent = [];
  closed = false;
  CONNECTING = 0;
  OPEN = 1;
  readyState = 0;
  constructor(url) {
    this.url = url;
    sockets.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.closed = true;
    this.readyState = 3;
  }
  say(message) {
    this.onmessage?.({ data: JSON.stringify(message), timeStamp: performance.now() });
  }
  welcome() {
    this.readyState = 1;
    this.onopen();
    this.say({ type: "welcome" });
  }
  hangUp(code = 1006) {
    this.onclose?.({ code });
  }
}

beforeEach(() => {
  sockets = [];
  page = Object.assign(new EventTarget(), { visibilityState: "visible" });
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", ScriptedSocket);
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("offline")));
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("removeEventListener", page.removeEventListener.bind(page));
});
afterEach(() => vi.useRealTimers());

function connect({ unknown = false } = {}) {
  const [received, lost, rejected] = [vi.fn(), vi.fn(), vi.fn()];
  const connection = new SocketConnection({
    url: "ws://room",
    hello: () => ({ type: "hello", token: "secret" }),
    isUnknownRoom: async () => unknown,
    rejected,
  });
  connection.open({ received, lost });
  return { connection, received, lost, rejected };
}

test("it greets, and sends no command before the welcome", () => {
  const { connection } = connect();
  sockets[0].onopen();
  connection.send({ type: "done", id: "early" });
  sockets[0].say({ type: "welcome" });
  connection.send({ type: "done", id: "a" });
  expect(sockets[0].sent).toEqual([
    { type: "hello", token: "secret" },
    { type: "done", id: "a" },
  ]);
});

test("a close is told at once, and retried within moments", () => {
  const { lost } = connect();
  sockets[0].welcome();
  sockets[0].hangUp();
  expect(lost).toHaveBeenCalledOnce();
  vi.advanceTimersByTime(FIRST_RETRY_MS);
  expect(sockets).toHaveLength(2);
});

test("retries slow down to a limit, and never stop", () => {
  connect();
  const waits = Array.from({ length: 40 }, () => {
    const start = Date.now();
    sockets.at(-1).hangUp();
    vi.advanceTimersToNextTimer();
    return Date.now() - start;
  });
  expect(sockets).toHaveLength(41);
  expect(Math.max(...waits)).toBeLessThanOrEqual(LONGEST_RETRY_MS);
  expect(Math.min(...waits.slice(10))).toBeGreaterThanOrEqual(LONGEST_RETRY_MS / 2);
});

test("an answered heartbeat keeps the socket, and a missed one drops it", () => {
  const { lost } = connect();
  sockets[0].welcome();
  vi.advanceTimersByTime(QUIET_MS);
  expect(sockets[0].sent.at(-1)).toEqual({ type: "ping" });
  sockets[0].say({ type: "pong" });
  vi.advanceTimersByTime(QUIET_MS + ANSWER_MS - 1);
  expect(lost).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect([lost.mock.calls.length, sockets[0].closed]).toEqual([1, true]);
});

test("an unanswered command drops the socket without waiting for a heartbeat", () => {
  const { connection, lost } = connect();
  sockets[0].welcome();
  connection.send({ type: "done", id: "a" });
  vi.advanceTimersByTime(ANSWER_MS);
  expect(lost).toHaveBeenCalledOnce();
});

test("a socket that never opens is given up", () => {
  connect();
  vi.advanceTimersByTime(CONNECT_MS + FIRST_RETRY_MS);
  expect(sockets.map(({ closed }) => closed)).toEqual([true, false]);
});

test.each(["online", "visibilitychange"])(
  "%s retries at once, and tests a socket that seems open",
  (event) => {
    const { lost } = connect();
    sockets[0].hangUp();
    page.dispatchEvent(new Event(event));
    expect(sockets).toHaveLength(2);
    sockets[1].welcome();
    page.dispatchEvent(new Event(event));
    vi.advanceTimersByTime(SUSPECT_ANSWER_MS);
    expect(lost).toHaveBeenCalledTimes(2);
  },
);

test("a rejected secret is not tried again", () => {
  const { rejected, lost } = connect();
  sockets[0].onopen();
  sockets[0].say({ type: "refused", id: null, code: "bad_token" });
  sockets[0].hangUp(1008);
  page.dispatchEvent(new Event("online"));
  vi.advanceTimersByTime(10 * LONGEST_RETRY_MS);
  expect(rejected).toHaveBeenCalledExactlyOnceWith("bad_token", { type: "hello", token: "secret" });
  expect([sockets.length, lost.mock.calls.length]).toEqual([1, 0]);
});

test("an unknown room ends the retries", async () => {
  const { rejected } = connect({ unknown: true });
  sockets[0].hangUp();
  await vi.advanceTimersByTimeAsync(10 * LONGEST_RETRY_MS);
  expect(rejected).toHaveBeenCalledExactlyOnceWith("unknown_room", null);
  expect(sockets).toHaveLength(1);
});

test("rubbish, and a socket that has been replaced, are not heard", () => {
  const { connection, received } = connect();
  sockets[0].onmessage({ data: "{" });
  connection.resync();
  sockets[0].say({ type: "welcome" });
  expect(received).not.toHaveBeenCalled();
});

test("closing leaves nothing running", () => {
  const { connection } = connect();
  sockets[0].hangUp();
  connection.close();
  page.dispatchEvent(new Event("online"));
  expect([vi.getTimerCount(), sockets.length]).toEqual([0, 1]);
});

test("a socket with a head start is taken over, and what it heard keeps the time of its arrival", async () => {
  startAhead("ws://room", { type: "hello", token: "secret" });
  sockets[0].welcome();
  const arrived = performance.now();
  vi.advanceTimersByTime(3_000);
  const { received } = connect();
  await Promise.resolve();
  expect(received.mock.calls).toEqual([[{ type: "welcome" }, arrived]]);
  expect(sockets.map(({ sent }) => sent)).toEqual([[{ type: "hello", token: "secret" }]]);
});

test("one that is still opening says only its owner's greeting", () => {
  startAhead("ws://room", { type: "hello", token: "old" });
  connect();
  sockets[0].welcome();
  expect(sockets.map(({ sent }) => sent)).toEqual([[{ type: "hello", token: "secret" }]]);
});

test.each([
  ["greeted with other secrets", "old", 0],
  ["waited too long", "secret", HEAD_START_MS],
])("one that has %s is closed, and nothing that it heard is passed on", async (_, token, waitMs) => {
  startAhead("ws://room", { type: "hello", token });
  sockets[0].welcome();
  vi.advanceTimersByTime(waitMs);
  const { received } = connect();
  await Promise.resolve();
  expect(sockets.map(({ closed }) => closed)).toEqual([true, false]);
  expect(received).not.toHaveBeenCalled();
});
