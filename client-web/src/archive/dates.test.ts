import { expect, test } from "vitest";
import { boundingDay } from "./dates";

test.each([
  ["2015", "2015-01-01", "2015-12-31"],
  ["2024-03", "2024-03-01", "2024-03-31"],
  ["2024-02", "2024-02-01", "2024-02-29"],
  ["1900-02", "1900-02-01", "1900-02-28"],
  ["9999-12", "9999-12-01", "9999-12-31"],
  ["2024-03-09", "2024-03-09", "2024-03-09"],
  [" 2024-3-9 ", "2024-03-09", "2024-03-09"],
  ["24", "0024-01-01", "0024-12-31"],
])("%j runs from %s through %s", (text, first, last) => {
  expect([boundingDay("from", text), boundingDay("to", text)]).toEqual([first, last]);
});

test.each(["", "soon", "2024-00", "2024-13", "2023-02-29", "2024-03-00"])("%j has no days", (text) => {
  expect([boundingDay("from", text), boundingDay("to", text)]).toEqual(["", ""]);
});
