import { expect, test } from "vitest";
import { shares } from "./shares";

test("shares add up to 100, and nothing gets none", () => {
  expect(shares([5, 0, 3])).toEqual([63, 0, 37]);
  expect(shares([1, 1, 1])).toEqual([34, 33, 33]);
  expect(shares([1, 0, 2])).toEqual([33, 0, 67]);
  expect(shares([0, 4, 0])).toEqual([0, 100, 0]);
});
