import { describe, expect, test } from "vitest";
import { historyOf, turnsOf } from "./history";
import { Lookback } from "./lookback";
import { seated } from "./testSession";
import { openingView } from "./testViews";

const turn = (side, at) => [
  { type: "placed", side, at },
  { type: "turn", side: 1 - side },
];
const takeback = (keep) => [{ type: "taken_back", keep }];

/** Black's 40, White's 41, Black's 43, White's 42, and Black removes the pair and plays 41. */
function played() {
  const table = seated();
  table.update([...turn(1, 41), ...turn(0, 43), ...turn(1, 42)]);
  table.update([{ type: "removed", side: 0, points: [41, 42] }, ...turn(0, 41)]);
  const lookback = new Lookback(table.session);
  return { ...table, lookback, shown: () => lookback.position.value.stones.flat() };
}

test("a takeback restores stones, captures and the turn, and keeps the record", () => {
  const { session, update } = played();
  const before = session.view.value.game.events;
  update(takeback(9));
  expect(session.view.value.game).toMatchObject({
    stones: [
      [40, 43],
      [41, 42],
    ],
    captures: [0, 0],
    turn: 0,
    events: [...before, ...takeback(9)],
  });
});

test("taking back a choice of colour gives the seats their sides again", () => {
  const events = [{ type: "started" }, ...turn(0, 1)];
  const { session, update } = seated(openingView({ events, stones: [[1], []] }));
  const sides = [];
  for (const next of [
    [
      { type: "chose", side: 1, colour: 0 },
      { type: "turn", side: 1 },
    ],
    turn(1, 2),
    takeback(5),
    takeback(3),
    [{ type: "chose", side: 1, colour: 1 }],
  ]) {
    update(next);
    sides.push(session.side.value);
  }
  expect(sides).toEqual([0, 0, 0, 1, 1]);
});

describe("looking back", () => {
  test("stays on a move that is undone, which is then a variation to step through", () => {
    const { lookback, update, shown } = played();
    lookback.step(-2);
    update(takeback(5));
    update(turn(0, 7));
    expect([lookback.variation.value.kept, shown()]).toEqual([2, [40, 43, 41, 42]]);
    lookback.step(9);
    expect([lookback.isLive.value, shown()]).toEqual([false, [40, 43, 41]]);
    lookback.step(-4);
    expect([lookback.variation.value, shown()]).toEqual([undefined, [40, 41]]);
    lookback.step(1);
    expect([lookback.isLive.value, shown()]).toEqual([true, [40, 7, 41]]);
  });

  test("follows the game again once a takeback has come back to it", () => {
    const { lookback, update, shown } = played();
    lookback.step(-4);
    update(takeback(5));
    update(turn(0, 7));
    expect([lookback.isLive.value, shown()]).toEqual([true, [40, 7, 41]]);
    lookback.step(-1);
    expect([lookback.isLive.value, shown()]).toEqual([false, [40, 41]]);
  });

  test("reaches a variation whose own beginning was undone later", () => {
    const { lookback, update, shown } = played();
    update(takeback(9));
    update(takeback(3));
    const [first, second] = lookback.history.value.variations;
    expect([first.kept, second.kept]).toEqual([4, 1]);
    lookback.show(first.moves.at(-1));
    expect(shown()).toEqual([40, 43, 41]);
  });
});

test.each([
  [
    "a late removal joins the turn before",
    [...turn(0, 1), { type: "removed", side: 0, points: [] }, ...turn(1, 2)],
    [2, 1],
  ],
  [
    "an early removal begins the next",
    [...turn(0, 1), { type: "removed", side: 1, points: [] }, ...turn(1, 2)],
    [1, 2],
  ],
  [
    "stones that either side loses at once stay with the stone",
    [turn(0, 1)[0], { type: "removed", side: 1, points: [] }, { type: "turn", side: 1 }, ...turn(1, 2)],
    [2, 1],
  ],
  [
    "each opening stone has a number, and the choice joins the last",
    [
      turn(0, 1)[0],
      turn(1, 2)[0],
      ...turn(0, 3),
      { type: "chose", side: 1, colour: 0 },
      { type: "turn", side: 1 },
      ...turn(1, 4),
    ],
    [1, 1, 2, 1],
  ],
])("in the move list %s", (_, events, lengths) => {
  const turns = turnsOf(historyOf([{ type: "turn", side: 0 }, ...events]).main);
  expect(turns.map((moves) => moves.length)).toEqual(lengths);
  expect(turns.map(([{ turn }]) => turn)).toEqual([...lengths.keys()]);
});

test.each([
  ["lapses with a move", turn(1, 3), 1],
  ["is not said to lapse when it is granted", takeback(3), 0],
])("an offer %s", (_, events, lapses) => {
  const { session, update } = seated();
  const told = [];
  session.watch((happening) => happening.type === "lapsed" && told.push(happening));
  update([{ type: "offered", offer: { by: 0, kind: "takeback", step: 1 } }], { step: 1 });
  update([{ type: "gave_time", by: 0, to: 1, ms: 15_000 }], { step: 1 });
  expect(session.view.value.offer.kind).toBe("takeback");
  update(events);
  expect([session.view.value.offer, told.length]).toEqual([null, lapses]);
});
