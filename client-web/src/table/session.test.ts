import { describe, expect, test } from "vitest";
import { PROTOCOL } from "../wire/generated";
import { Aim } from "./aim";
import { autoDone } from "./autoDone";
import { Lookback } from "./lookback";
import { seated } from "./testSession";
import { hints, openingView } from "./testViews";

const place = { type: "place", at: 41 };
const placed = { type: "placed", side: 1, at: 41 };

describe("the pending action", () => {
  test("is sent with its step, and lasts until its own answer", () => {
    const { session, line, update } = seated();
    session.act(place);
    expect(line.sent).toMatchObject([{ ...place, step: 1 }]);
    update([], { id: "someone else's" });
    expect(session.pending.value).not.toBeNull();
    update([placed], { id: line.sent[0].id });
    expect(session.pending.value).toBeNull();
  });

  test("is the only one, and waits for the connection", () => {
    const { session, line, welcome } = seated();
    line.listener.lost();
    session.act(place);
    session.act({ type: "place", at: 42 });
    expect(line.sent).toEqual([]);
    welcome();
    expect(line.sent).toMatchObject([place]);
  });

  test("is resent as it was, and being stale is then no news", () => {
    const { session, line, welcome, refuse } = seated();
    session.act(place);
    line.listener.lost();
    welcome();
    expect(line.sent).toEqual([line.sent[0], line.sent[0]]);
    refuse("stale");
    expect([session.pending.value, line.told]).toEqual([null, []]);
  });

  test("is dropped when the game has moved on", () => {
    const { session, line, welcome } = seated();
    session.act(place);
    line.listener.lost();
    welcome(openingView({ step: 2 }));
    expect([session.pending.value, line.sent.length]).toEqual([null, 1]);
  });

  test("has its refusal told, and a failure to store even after a resend", () => {
    const { session, line, welcome, refuse } = seated();
    session.act(place);
    refuse("stale");
    session.act(place);
    welcome();
    refuse("storage_failed");
    expect(line.told).toEqual(["stale", "storage_failed"]);
  });

  test.each([
    ["is resent after the opponent's move", { step: 5 }, 2],
    ["is dropped when its game is over", { result: { winner: 1, reason: "five" } }, 1],
    ["never reaches the next game", { id: "second" }, 1],
  ])("a resignation %s", (_, game, sends) => {
    const { session, line, welcome } = seated();
    session.act({ type: "resign" });
    expect(line.sent[0]).not.toHaveProperty("step");
    welcome(openingView(game));
    expect(line.sent).toHaveLength(sends);
  });
});

describe("following the room", () => {
  test("a gap in seq is not applied, and asks for a new welcome", () => {
    const { session, line, update } = seated();
    update([placed], { seq: 4 });
    expect([session.view.value.game.stones[1], line.resyncs]).toEqual([[], 1]);
  });

  test("a repeated update and an unknown message change nothing", () => {
    const { session, update, receive } = seated();
    update([placed], { seq: 2 });
    receive({ type: "fireworks" });
    expect(session.view.value).toEqual(openingView());
  });

  test("the side follows the seat into the next game", () => {
    const { session, update } = seated();
    update([{ type: "new_game", id: "second", setup: openingView().game.setup, seats: [1, 0] }]);
    expect(session.side.value).toBe(0);
  });

  test("another protocol is neither drawn nor spoken to", () => {
    const { session, line, welcome } = seated();
    welcome({ shape: "new" }, { protocol: PROTOCOL + 1 });
    session.act(place);
    expect([session.outdated.value, session.view.value, line.sent]).toEqual([true, openingView(), []]);
  });
});

describe("automatic Done", () => {
  test.each([
    ["is pressed with nothing to remove", true, ["done"], ["done"]],
    ["leaves a pair to the player", true, ["done", "remove"], []],
    ["is not pressed while off", false, ["done"], []],
  ])("%s", (_, enabled, allowed, sent) => {
    const { session, line, update } = seated();
    autoDone(session, () => enabled);
    update([placed], { hints: hints([[], allowed]) });
    expect(line.sent.map(({ type }) => type)).toEqual(sent);
  });

  test("is not pressed again after a refusal", () => {
    const { session, line, update, refuse } = seated();
    autoDone(session, () => true);
    update([placed], { hints: hints([[], ["done"]]) });
    refuse("storage_failed");
    expect(line.sent).toHaveLength(1);
  });
});

test("looking back stays put as moves arrive, and lapses with its game", () => {
  const { session, update } = seated();
  const lookback = new Lookback(session);
  update([placed]);
  lookback.step(-1);
  update([{ type: "placed", side: 0, at: 3 }]);
  expect([lookback.count.value, lookback.position.value.stones]).toEqual([1, [[40], []]]);
  update([{ type: "new_game", id: "second", setup: openingView().game.setup, seats: [1, 0] }]);
  expect(lookback.isLive.value).toBe(true);
});

test("a previewed tap lapses when the game changes, so it cannot confirm itself later", () => {
  const { session, line, update } = seated();
  const aim = new Aim(session, new Lookback(session));
  aim.pick(41, { preview: true });
  update([]);
  aim.pick(41, { preview: true });
  expect(line.sent).toEqual([]);
  aim.pick(41, { preview: true });
  expect(line.sent).toMatchObject([place]);
});

describe("in an open capture window", () => {
  const late = { type: "removed", side: 0, points: [1, 2] };

  test("a previewed stone outlasts the opponent's late removal", () => {
    const { session, line, update } = seated();
    const aim = new Aim(session, new Lookback(session));
    aim.pick(41, { preview: true });
    update([late], { hints: { ...session.view.value.hints, settled_step: 1 } });
    aim.pick(41, { preview: true });
    expect(line.sent).toMatchObject([place]);
  });

  test.each([
    ["a stone is resent after a late removal", place, 1, 2],
    ["a pass is not", { type: "pass" }, 1, 1],
    ["nor is a stone after any other change", place, undefined, 1],
  ])("%s", (_, action, settled_step, sends) => {
    const { session, line, welcome } = seated();
    session.act(action);
    const view = openingView({ step: 2 });
    welcome({ ...view, hints: { ...view.hints, settled_step } });
    expect(line.sent).toHaveLength(sends);
  });
});
