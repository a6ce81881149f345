import { expect, test, vi } from "vitest";
import { changesOf } from "./changes";
import { openingView } from "./testViews";

vi.mock("../i18n/language", async () => {
  const { en } = await import("../i18n/en");
  return { t: () => en, currentLanguage: () => "en" };
});

const { setup, clock } = openingView().game;
const on = (board) => ({ setup: { ...setup, board: { ...setup.board, ...board } }, clock });
const bent = on({ walls: [1, 2], portals: [[10, 70]] });

test.each([
  ["the same board in another order", on({ walls: [2, 1], portals: [[70, 10]] }), []],
  ["a wall moved", on({ walls: [1, 3], portals: [[10, 70]] }), ["layout"]],
  ["a plain board", on({}), ["options"]],
  ["a larger board", on({ size: 11 }), ["game", "options"]],
  ["a clock", { ...bent, clock: { kind: "days", days: 1 } }, ["clock"]],
])("an offer of %s", (_, offered, changed) => {
  expect(changesOf(bent, offered).map(({ what }) => what)).toEqual(changed);
});
