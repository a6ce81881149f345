import { expect, test } from "vitest";
import { openingView } from "./testViews";
import { undoingOf } from "./undoing";

const placed = (side) => ({ type: "placed", side, at: 0 });
const turn = (side) => ({ type: "turn", side });
const removed = (side) => ({ type: "removed", side, points: [] });
const three = [turn(0), placed(0), turn(1), placed(1), turn(0), placed(0), turn(1)];
const opening = [turn(0), placed(0), placed(1), placed(0), turn(1)];
const swapped = [...opening, { type: "chose", side: 1, colour: 0 }, turn(1)];

test.each([
  ["the last stone", three, [0, 1], 0, 2, false],
  ["a stone and its reply", three, [0, 1], 1, 1, true],
  ["a stone and its late removal", [...three, removed(0)], [0, 1], 0, 2, false],
  ["a turn that has only removed", [...three, removed(1)], [0, 1], 1, 3, false],
  ["the turn before an earlier takeback", [...three, { type: "taken_back", keep: 5 }], [0, 1], 0, 0, true],
  ["all three opening stones", opening, [0, 1], 0, 0, false],
  ["a choice that swapped the sides", swapped, [1, 0], 1, 3, false],
  ["the opening before such a choice", swapped, [1, 0], 0, 0, true],
])("a takeback of %s", (_, events, seats, asker, backTo, reply) => {
  expect(undoingOf(openingView({ events, seats }).game, asker)).toEqual({ backTo, reply });
});
