import { expect, test } from "vitest";
import type { Direction } from "../wire/generated";
import { diagram } from "./diagram";
import { isBlocked } from "./grid";
import { directionOf, routeOf } from "./strokes";

/** A diagram in which the letters from `a` are a line's stones, in order. */
function line(text: string, torus = false) {
  const cells = [...text.replace(/\s/g, "")];
  const points = [..."abcdefg"].map((letter) => cells.indexOf(letter)).filter((point) => point >= 0);
  return { points, terrain: diagram(text, { torus }).terrain };
}

function drawn(direction: Direction, text: string, torus = false): string[] {
  const { points, terrain } = line(text, torus);
  return routeOf(points, direction, terrain).strokes.map((ends) =>
    ends.map(({ x, y }) => `${x},${y}`).join(" to "),
  );
}

test("a plain line is one stroke", () => {
  expect(drawn([-1, 1], "....a ...b. ..c.. .d... e....")).toEqual(["4,0 to 0,4"]);
});

test("a line goes into one portal and on from its partner, whichever end it meets", () => {
  expect(drawn([1, 0], "abc1. ..... ..... 1de.. .....")).toEqual(["0,0 to 3,0", "0,3 to 2,3"]);
  expect(drawn([1, 0], "1de.. ..... ..... abc1. .....")).toEqual(["0,3 to 3,3", "0,0 to 2,0"]);
});

test("a line can pass through two pairs, and names the cells of both", () => {
  const text = "a..1..2 b..c..e 1..d... ...2... ....... ....... .......";
  expect(drawn([0, 1], text)).toEqual(["0,0 to 0,2", "3,0 to 3,3", "6,0 to 6,1"]);
  const { points, terrain } = line(text);
  expect(routeOf(points, [0, 1], terrain).portals).toEqual([14, 3, 24, 6]);
});

test("a portal beyond the line's end is not part of it", () => {
  const { points, terrain } = line("abcde1 ...... ...... ..1... ...... ......");
  expect(routeOf(points, [1, 0], terrain)).toEqual({
    strokes: [
      [
        { x: 0, y: 0 },
        { x: 4, y: 0 },
      ],
    ],
    portals: [],
  });
});

test("a line stops on the seam and starts again opposite", () => {
  expect(drawn([1, 0], "...... de.abc ...... ...... ...... ......", true)).toEqual([
    "3,1 to 5.5,1",
    "-0.5,1 to 1,1",
  ]);
});

test("a diagonal through the corner crosses both seams at once", () => {
  expect(drawn([1, 1], "c..... .d.... ..e... ...... ....a. .....b", true)).toEqual([
    "4,4 to 5.5,5.5",
    "-0.5,-0.5 to 2,2",
  ]);
});

test("a diagonal can cross one seam and then the other", () => {
  expect(drawn([-1, 1], "....e. ...... ..a... .b.... c..... .....d", true)).toEqual([
    "2,2 to -0.5,4.5",
    "5.5,4.5 to 4.5,5.5",
    "4.5,-0.5 to 4,0",
  ]);
});

test("one step can cross the seam, a portal and the seam again", () => {
  expect(drawn([1, 0], "1..abc ...... ...... de...1 ...... ......", true)).toEqual([
    "3,0 to 5.5,0",
    "-0.5,0 to 0,0",
    "5,3 to 5.5,3",
    "-0.5,3 to 1,3",
  ]);
});

test("stones that lie side by side can still be joined through a portal", () => {
  expect(drawn([1, 0], "1ba1. ..... ..... ..... .....")).toEqual(["2,0 to 3,0", "0,0 to 1,0"]);
});

test("a full ring is drawn once round", () => {
  expect(drawn([0, 1], "d.... e.... a.... b.... c....", true)).toEqual(["0,2 to 0,4.5", "0,-0.5 to 0,1"]);
});

test.each([
  ["a.... .1... ..... ...b. ....1", false, undefined],
  ["a..... .1.... ...... ...... ..1... ...b..", false, [1, 1]],
  ["a...b ..... ..... ..... .....", true, [-1, 0]],
  ["a...b ..... ..... ..... .....", false, undefined],
])("in %s, torus %s, the way from a to b is %j", (text, torus, direction) => {
  const { points, terrain } = line(text, torus);
  expect(directionOf([points[0], points[1]], terrain)).toEqual(direction);
});

test("walls and both ends of a portal are blocked, and nothing else", () => {
  const { terrain } = diagram("#1... ..... ..... ...1. ....X");
  expect(Array.from({ length: 25 }, (_, at) => at).filter((at) => isBlocked(terrain, at))).toEqual([
    0, 1, 18,
  ]);
});
