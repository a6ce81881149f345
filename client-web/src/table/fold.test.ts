import { describe, expect, test } from "vitest";
import { applyUpdate } from "./fold";
import { historyOf, positionAfter, turnsOf } from "./history";
import { nextUpdate, openingView } from "./testViews";

const after = (view, ...events) => applyUpdate(view, nextUpdate(view, events));
const turn = (side, at) => [
  { type: "placed", side, at },
  { type: "done", side },
  { type: "turn", side: 1 - side },
];

/** White's 41 and 42 are enclosed and removed, and Black plays 41 in a later turn. */
const captured = after(
  openingView(),
  ...turn(1, 41),
  ...turn(0, 43),
  ...turn(1, 42),
  { type: "removed", side: 0, points: [41, 42] },
  { type: "placed", side: 0, at: 41 },
);
const result = { winner: 0, reason: "five" };
const ended = after(
  captured,
  { type: "ended", result, lines: [[40, 41]] },
  { type: "scored", score: { wins: [1, 0], ties: 0 } },
);

describe("folding", () => {
  test("stones come and go, and captures go to who removed", () => {
    expect(captured.game).toMatchObject({ stones: [[40, 43, 41], []], captures: [2, 0], turn: 0, step: 2 });
    expect(captured.seq).toBe(3);
  });

  test("the end leaves nobody to move, and table events stay out of the game's history", () => {
    expect(ended.game).toMatchObject({ turn: null, result });
    expect(ended.game.events.at(-1).type).toBe("ended");
    expect(ended.score.wins).toEqual([1, 0]);
  });

  test("a new game clears the board and the offer, and keeps the score", () => {
    const { step } = ended.game;
    const offered = applyUpdate(
      ended,
      nextUpdate(ended, [{ type: "offered", offer: { by: 1, kind: "rematch", step } }], { step }),
    );
    expect(offered.offer.by).toBe(1);
    expect(
      applyUpdate(offered, nextUpdate(offered, [{ type: "declined", by: 0 }], { step })).offer,
    ).toBeNull();
    const next = after(offered, { type: "new_game", id: "second", setup: ended.game.setup, seats: [1, 0] });
    expect(next).toMatchObject({ offer: null, score: { wins: [1, 0] } });
    expect(next.game).toMatchObject({
      number: 2,
      seats: [1, 0],
      stones: [[], []],
      captures: [0, 0],
      result: null,
      events: [],
    });
  });

  test("an unknown event is passed over", () => {
    const view = after(openingView(), { type: "teleported", at: 3 }, { type: "placed", side: 1, at: 3 });
    expect(view.game.stones).toEqual([[40], [3]]);
  });

  test("the view that it starts from is not changed", () => {
    const view = openingView();
    after(view, ...turn(1, 41), { type: "removed", side: 0, points: [41, 40] });
    expect(view).toEqual(openingView());
  });
});

describe("history", () => {
  const moves = historyOf(ended.game.events).main;
  const at = (count) => positionAfter(ended.game, moves.slice(0, count), count === moves.length);

  test("a removal shares its turn with the stone", () => {
    expect(turnsOf(moves).map((turn) => turn.map((move) => moves.indexOf(move) + 1))).toEqual([
      [1],
      [2],
      [3],
      [4],
      [5, 6],
    ]);
  });

  test("every earlier position can be had again", () => {
    expect(at(4)).toMatchObject({
      stones: [
        [40, 43],
        [41, 42],
      ],
      captures: [0, 0],
      last: 42,
      vacated: [],
    });
    expect(at(6).stones).toEqual(ended.game.stones);
  });

  test("a freed point is marked until it is played", () => {
    expect(at(5).vacated).toEqual([
      { at: 41, side: 1 },
      { at: 42, side: 1 },
    ]);
    expect(at(6).vacated).toEqual([{ at: 42, side: 1 }]);
  });

  test("the winning line is lit only at the end", () => {
    expect([at(5).winningLines, at(6).winningLines]).toEqual([[], [[40, 41]]]);
  });
});
