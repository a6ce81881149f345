import { describe, expect, test } from "vitest";
import { parsePoint, pointName } from "../board/pointNames";
import type { ClockSetup, Setup } from "../wire/generated";
import { readChoices } from "./choices";
import { clockOf, DEFAULT_DRAFT, draftOf, gameOf } from "./draft";
import { DEFAULT_GO, PRESETS } from "./goChoices";
import { EMPTY_LAYOUT, erased, gridOf, withPortal, withWall } from "./layout";

describe("a layout built on 15×15", () => {
  const at = (name: string, size = 15) => parsePoint(name, size);
  const walled = withWall(withWall(EMPTY_LAYOUT, at("A1"), 15), at("G8"), 15);
  const layout = withPortal(withPortal(walled, at("E5"), at("O15"), 15), at("H11"), at("K8"), 15);
  const names = (built, size: number) => {
    const { walls, portals } = gridOf(built, size);
    return [...walls, ...portals.flat()].map((point) => pointName(point, size)).join(" ");
  };

  test.each([
    [15, "A1 G8 E5 O15 H11 K8"],
    [19, "C3 I10 G7 Q17 J13 M10"],
    [16, "A2 G9 E6 O16 H12 K9"],
    [9, "D5 E8 H5"],
  ])("keeps its place round the centre of size %i, with only whole pairs", (size, expected) => {
    expect(names(layout, size)).toBe(expected);
  });

  test("loses a whole pair to the eraser", () => {
    expect(names(erased(layout, at("K8"), 15), 15)).toBe("A1 G8 E5 O15");
  });

  test("does not lose a pair that is set aside to an eraser on a smaller board", () => {
    expect(erased(layout, at("B2", 9), 9)).toEqual(layout);
  });
});

const board = {
  kind: "grid" as const,
  size: 9,
  walls: [0, 7],
  portals: [[10, 70] as [number, number]],
  torus: true,
};

test.each<[Setup, ClockSetup]>([
  [
    { rules: "omok", window: "timed", window_ms: 1500, board },
    { kind: "fischer", initial_ms: 1000, increment_ms: 0 },
  ],
  [
    { rules: "standard", opening: "swap2", board },
    { kind: "byoyomi", main_ms: 0, periods: 2, period_ms: 7000 },
  ],
  [
    { rules: "freestyle", opening: "free", board },
    { kind: "per_move", move_ms: 4000 },
  ],
  [
    { rules: "omok", window: "open", window_ms: 5000, board },
    { kind: "days", days: 30 },
  ],
])("a form opened on %j gives the same terms back", (game, clock) => {
  const draft = draftOf(game, clock);
  expect([gameOf(draft), clockOf(draft)]).toEqual([game, clock]);
});

test("a window's length that is hidden cannot stop a game", () => {
  expect(gameOf({ ...DEFAULT_DRAFT, window: "open", windowMs: 0 })).toMatchObject({ window_ms: 5000 });
});

describe("stored choices", () => {
  test("open whole", () => {
    const stored = `{"rules":"standard","size":11,"window":"timed","windowMs":2500,"opening":"swap2",
      "layout":{"walls":[[-1,2]],"portals":[[[0,3],[-4,-4]]],"torus":true},"clock":"byoyomi",
      "times":{"initial_ms":1,"increment_ms":2,"move_ms":3,"main_ms":4,"periods":5,"period_ms":6,"days":7},
      "side":"none"}`;
    expect(readChoices(JSON.parse(stored))).toEqual({
      ...JSON.parse(stored),
      go: DEFAULT_GO,
      opponent: "friend",
    });
  });

  test("Go's come back whole, and rubbish in their place gives the usual ones", () => {
    const board = { kind: "torus", around: 7, rows: 6 };
    for (const go of [...Object.values(PRESETS), { ...PRESETS.war, board, nuclear: { rounds: null } }])
      expect(readChoices({ go: JSON.parse(JSON.stringify(go)) }).go).toEqual(go);
    for (const go of [7, { board: { kind: "mesh" }, sides: "x" }, { board: { kind: "sphere", sites: [] } }])
      expect(readChoices({ go }).go).toEqual(DEFAULT_GO);
  });

  test("keep a colour of any game, and no other number", () => {
    const sides = [3, 4, "random", 1.5, "1", null];
    expect(sides.map((side) => readChoices({ side }).side)).toEqual([3, 4, "random", 0, 0, 0]);
  });

  test("keep what can be read when the rest cannot", () => {
    const layout = { walls: [[1, 1], [1], null, ["a", 2]], portals: [[[0, 3]], 7], torus: "yes" };
    expect(
      readChoices({ rules: "chess", size: "9", layout, times: { days: 2, periods: null }, side: -1 }),
    ).toEqual({
      ...DEFAULT_DRAFT,
      layout: { ...EMPTY_LAYOUT, walls: [[1, 1]] },
      times: { ...DEFAULT_DRAFT.times, days: 2 },
      side: 0,
      opponent: "friend",
    });
  });
});
