import { expect, test } from "vitest";
import { branchBeside, branchesAhead, letterOf, mainLength } from "./branches";
import { turnsOf } from "./turns";

const stone = (id, side = 0) => ({ id, number: id, step: { type: "stone", side, at: id }, fork: [] });
const removal = (id, side) => ({ id, number: 0, step: { type: "remove", side, pair: [0, 1] }, fork: [] });
const among = (stop, ...ids) => ({ ...stop, fork: ids.map((id) => ({ nodes: [stone(id)] })) });
const root = { id: 0, number: 0, step: { type: "blank" }, fork: [] };

const line = [
  root,
  stone(1),
  among(stone(2), 2, 20, 21),
  stone(3),
  stone(4),
  among(stone(5), 50, 5),
  stone(6),
];

test.each([
  ["far from any fork", 0, undefined, undefined],
  ["just before a fork", 1, 21, 20],
  ["on a fork", 2, 21, 20],
  ["after a fork", 3, 21, 20],
  ["after one fork and just before another", 4, 50, 50],
])("Up and Down %s", (_, index, up, down) => {
  expect([-1, 1].map((by) => branchBeside({ line, index }, by))).toEqual([up, down]);
});

test("a line is the main line until it takes a branch that is not the first", () => {
  expect([mainLength(line), mainLength(line.slice(0, 4))]).toEqual([5, 4]);
});

test("branches have letters of their own, unless the record labels their points", () => {
  const marks = [{ at: 20, shape: "label", text: "W" }];
  expect(branchesAhead({ line, index: 1, marks }).map(({ letter }) => letter)).toEqual(["a", "W", "c"]);
  expect([0, 25, 26, 51, 52, 701, 702].map(letterOf)).toEqual(["a", "z", "aa", "az", "ba", "zz", "aaa"]);
});

test("a turn holds a stone with its side's removals, and is cut at a fork", () => {
  const steps = [
    root,
    stone(1),
    removal(2, 0),
    removal(3, 1),
    stone(4, 1),
    among(removal(5, 1), 5, 9),
    stone(6),
    stone(7),
  ];
  expect(turnsOf(steps).map(({ stops }) => stops.map(({ id }) => id))).toEqual([
    [0],
    [1, 2],
    [3, 4],
    [5],
    [6],
    [7],
  ]);
});
