import { expect, test } from "vitest";
import { sketchOfLine, turnStarts } from "./lines";

const blank = { type: "blank" };
const stone = (side, at) => ({ type: "stone", side, at });
const remove = (side, ...pair) => ({ type: "remove", side, pair });
const starts = (...steps) =>
  turnStarts([blank, ...steps]).map(({ index, played }) => `${index}:${played.map(({ type }) => type)}`);

test("a turn holds its stone and the removals on both sides of it", () => {
  expect(starts(stone(0, 1), remove(1, 2, 3), blank, stone(1, 2), remove(1, 4, 5), remove(0, 6, 7))).toEqual([
    "0:place",
    "1:remove,place,remove",
    "5:remove",
    "6:",
  ]);
});

test("two stones of one side are two turns, and a line with none has only its end", () => {
  expect(starts(stone(0, 1), stone(0, 2))).toEqual(["0:place", "1:place", "2:"]);
  expect(starts()).toEqual(["0:"]);
});

test("the stones that are set before the colours are chosen are nobody's turn", () => {
  const choice = { type: "choose", side: 1, colour: 0 };
  expect(starts(stone(0, 1), stone(1, 2), stone(0, 3), choice, stone(1, 4))).toEqual(["4:place", "5:"]);
});

test("a line strikes out the board's stones that it removes, and drops its own", () => {
  const line = [
    { side: 0, deed: { type: "place", at: 5 } },
    { side: 1, deed: { type: "pass" } },
    { side: 1, deed: { type: "remove", pair: [5, 6] } },
    { side: 0, deed: { type: "place", at: 6 } },
  ];
  expect(sketchOfLine(line)).toMatchObject({ ghosts: [{ at: 6, side: 0, number: 3 }], struck: [6] });
});
