import { signal } from "@preact/signals";
import { describe, expect, test, vi } from "vitest";
import { TableSession } from "../table/session";
import { openingView } from "../table/testViews";
import { PROTOCOL } from "../wire/generated";
import { Conversation } from "./conversation";
import { lengthOf } from "./length";

vi.mock("../shell/router", () => ({}));

const fromSeat = (number, seat, text) => ({ number, channel: "players", seat, text, at: 0 });
const fromVoice = (number, voice, text) => ({
  number,
  channel: "spectators",
  voice,
  name: null,
  text,
  at: 0,
});
const OVER = { turn: null, result: { winner: 0, reason: "resignation" } };

/** A visitor's chat, over a connection that the test drives. */
function visitor(seat) {
  const line = { sent: [], listener: null };
  const session = new TableSession({
    open: (listener) => {
      line.listener = listener;
    },
    send: (message) => line.sent.push(message),
    resync: () => undefined,
    close: () => undefined,
  });
  const current = signal({ voice: undefined, players: 0, spectators: 0 });
  const update = (changes) => {
    current.value = { ...current.peek(), ...changes };
  };
  const chat = new Conversation(
    session,
    { current, update },
    { name: () => "Cy", asDevice: (call) => call("secret") },
  );
  chat.begin();
  session.open();
  const receive = (message) => line.listener.received(message);
  const welcome = (lines = [], game = {}) =>
    receive({
      type: "welcome",
      protocol: PROTOCOL,
      seat,
      asking: false,
      view: openingView(game),
      chat: lines,
    });
  welcome();
  const hear = (...lines) => receive({ type: "chat", lines });
  const answer = (more) => receive({ id: line.sent.at(-1).id, ...more });
  const sent = (...texts) =>
    expect.poll(() => line.sent.map(({ text }) => text), { interval: 1 }).toEqual(texts);
  const unsent = (...messages) =>
    expect.poll(() => chat.unsent.value, { interval: 1 }).toMatchObject(messages);
  const texts = (channel) => chat.lines(channel).map(({ text }) => text);
  return { chat, line, receive, welcome, hear, answer, sent, unsent, texts };
}

describe("a message", () => {
  test("waits for the one before it, and is kept when refused", async () => {
    const { chat, answer, sent, unsent } = visitor(1);
    chat.say(" one ");
    chat.say("two");
    await sent("one");
    answer({ type: "refused", code: "rate_limited" });
    await sent("one", "two");
    answer({ type: "acknowledged" });
    await unsent({ text: "one", problem: "rate_limited" });

    chat.retry(chat.unsent.value[0]);
    await sent("one", "two", "one");
    answer({ type: "refused", code: "storage_failed" });
    await unsent({ text: "one", problem: "storage_failed" });
    chat.draft.value = "typing";
    chat.edit(chat.unsent.value[0]);
    expect([chat.draft.value, chat.unsent.value]).toEqual(["typing one", []]);
  });

  test("whose answer was lost is not sent twice", async () => {
    const { chat, line, welcome, sent, unsent } = visitor(1);
    chat.say("hi");
    await sent("hi");
    line.listener.lost();
    welcome([fromSeat(1, 1, "hi")]);
    await unsent();
    expect(line.sent).toHaveLength(1);
  });

  test("that never arrived is sent again, though the same words were said before and by the other", async () => {
    const { chat, line, welcome, hear, sent } = visitor(1);
    hear(fromSeat(1, 1, "hi"));
    chat.say("hi");
    await sent("hi");
    line.listener.lost();
    welcome([fromSeat(1, 1, "hi"), fromSeat(2, 0, "hi")]);
    await sent("hi", "hi");
  });

  test("of a spectator carries the device and name, and teaches them their own voice", async () => {
    const { chat, line, hear, answer, sent } = visitor(null);
    chat.say("wow");
    await sent("wow");
    expect(line.sent[0]).toMatchObject({ device: "secret", name: "Cy" });
    hear(fromVoice(1, "other", "wow"), fromVoice(2, "mine", "wow"));
    answer({ type: "acknowledged" });
    expect(chat.lines("spectators").map((each) => chat.isOwn(each))).toEqual([false, true]);
  });
});

describe("the lines", () => {
  test("are merged by number, and a player has the spectators' only between games", () => {
    const { chat, welcome, hear, receive, texts } = visitor(0);
    welcome([fromVoice(3, "v", "c")], OVER);
    hear(fromVoice(1, "v", "a"), fromVoice(3, "v", "c"));
    expect([texts("spectators"), chat.unread("spectators")]).toEqual([["a", "c"], 2]);
    const view = openingView();
    const events = [{ type: "new_game", ...view.game, id: "second" }, ...view.game.events];
    receive({ type: "update", seq: view.seq + 1, step: 2, at: 0, events, hints: view.hints });
    expect([texts("spectators"), chat.unread("spectators")]).toEqual([[], 0]);
  });

  test("of others are unread until marked, also over a reconnection", () => {
    const { chat, welcome, hear } = visitor(0);
    const lines = [fromSeat(1, 1, "a"), fromSeat(2, 0, "b")];
    hear(...lines);
    expect(chat.unread("players")).toBe(1);
    chat.markRead("players");
    welcome([...lines, fromSeat(3, 1, "c"), fromSeat(4, 1, "d")]);
    expect(chat.unread("players")).toBe(2);
  });

  test("of a silenced voice go, and a line that takes one of their numbers is unread", () => {
    const { chat, hear, receive, texts } = visitor(null);
    hear(fromVoice(1, "kind", "a"), fromVoice(2, "rude", "b"));
    chat.markRead("spectators");
    receive({ type: "silenced", voice: "rude" });
    expect(texts("spectators")).toEqual(["a"]);
    hear(fromVoice(2, "kind", "c"));
    expect(chat.unread("spectators")).toBe(1);
  });
});

test("length is counted as the server counts it", () => {
  expect([" ab ", "😀😀", "오목"].map(lengthOf)).toEqual([2, 2, 2]);
});
