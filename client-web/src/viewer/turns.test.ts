import { expect, test } from "vitest";
import { blocksOf } from "./turns";

const turnsBy = (sides) => sides.map((side, start) => ({ start, stops: [], side, number: start }));
const lengths = (blocks) => blocks.map((block) => block.length);

test("a long list is cut between rows, and loses no turn", () => {
  const turns = turnsBy([null, ...Array.from({ length: 80 }, (_, move) => move % 2)]);
  const blocks = blocksOf(turns);
  expect(blocks.flat()).toEqual(turns);
  expect(lengths(blocks)).toEqual([33, 32, 16]);
  expect(blocks.map(([first]) => first.side)).toEqual([null, 0, 0]);
});

test("a line of White's moves alone is cut too", () => {
  expect(lengths(blocksOf(turnsBy(Array(150).fill(1))))).toEqual([64, 64, 22]);
});
