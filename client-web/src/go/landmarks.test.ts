import { expect, test } from "vitest";
import { layerAfter } from "./landmarks";

const turns = (...sides) => sides.map((side) => ({ type: "turn", side }));

test("wasteland counts down by whole rounds, also where a side is skipped", () => {
  const line = [...turns(0), { type: "wasted", points: [4], until: 6 }, ...turns(2, 0, 2, 0)];
  const left = (count) =>
    layerAfter(line.slice(0, count), { sides: 3, nuclear: { rounds: 2 } }).wasteland[0].rounds;
  expect([2, 3, 4, 5, 6].map(left)).toEqual([2, 2, 2, 1, 1]);
});

test("a traitor is pointed at until the next move, and may gain or lose a delegate's rank", () => {
  const line = [
    { type: "delegated", side: 0, at: 1 },
    { type: "betrayed", at: 1, delegate: false },
    { type: "betrayed", at: 2, delegate: true },
  ];
  expect(layerAfter(line, { sides: 2 })).toMatchObject({ delegates: [2], betrayed: [1, 2] });
  expect(layerAfter([...line, { type: "passed", side: 0 }], { sides: 2 }).betrayed).toEqual([]);
});
