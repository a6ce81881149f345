import { expect, test } from "vitest";
import type { GridSetup, Step } from "../wire/generated";
import { positionPath, readSearch } from "./address";
import { openingOf, recentred, stonesAfter } from "./line";

test("a record's steps and board come back from their address", () => {
  const grid: GridSetup = { size: 9, walls: [1], portals: [[20, 60]], torus: true };
  const steps: Step[] = [
    { type: "arrange", clear: [], stones: [[40], [41, 70]], turn: null },
    { type: "stone", side: 1, at: 42 },
    { type: "pass", side: 0 },
    { type: "stone", side: 0, at: 43, taken: [41, 42] },
    { type: "stone", side: 1, at: 41 },
  ];
  const { grid: board, line } = readSearch(positionPath(grid, steps).replace(/.*\?/, ""));
  expect(board).toEqual(grid);
  expect(stonesAfter(line).join(" ")).toBe("40,43 41,70");
  expect(stonesAfter(openingOf(line, 1)).join(" ")).toBe("40 41,42,70");
  expect(stonesAfter(recentred(line, 9, 5)).join(" ")).toBe("12 13");
});
