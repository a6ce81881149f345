import { expect, test } from "vitest";
import { merge } from "./merge";

const NOW = 9_000;
const place = { name: "", group: "", shown: 0, visited: [] };

function arrival(id, updatedAt, record, plain = true) {
  return { label: { id, ...place, createdAt: null, updatedAt }, record, summary: { plain } };
}

function saved(id, updatedAt, record, plain = true) {
  return { id, ...place, createdAt: 1, updatedAt, record, summary: { plain }, resume: { clock: 5 } };
}

test("only a later game replaces the one with its id, also within one file", () => {
  const before = ["same", "older", "later", "timeless"].map((id) => saved(id, 500, "saved"));
  const { games, dropped, ...counts } = merge(
    before,
    [
      arrival("same", 500, "no"),
      arrival("older", 499, "no"),
      arrival("later", 501, "yes"),
      arrival("timeless", null, "no"),
      arrival("twice", 7, "first"),
      arrival("twice", 8, "second"),
      arrival("twice", 6, "third"),
      arrival("new", null, "yes"),
    ],
    NOW,
  );
  expect(counts).toEqual({ added: 2, known: 4, replaced: 2, kept: 0 });
  expect(dropped).toEqual([before[2]]);
  expect(games.map(({ id, record, updatedAt, resume }) => [id, record, updatedAt, resume])).toEqual([
    ["later", "yes", 501, undefined],
    ["twice", "second", 8, undefined],
    ["new", "yes", NOW - 7, undefined],
  ]);
});

test.each([
  ["comments that the file lacks", saved("a", 1, "saved", false), true, 1],
  ["a record that cannot be read", { ...saved("a", 1, "saved"), summary: undefined }, true, 1],
  ["comments, as the file has", saved("a", 1, "saved", false), false, 0],
])("a replaced game with %s", (_, earlier, plain, kept) => {
  const merged = merge([earlier], [arrival("a", 2, "file", plain)], NOW);
  expect(merged.kept).toBe(kept);
  expect(merged.dropped).toEqual(kept ? [] : [earlier]);
  expect(merged.games.filter(({ id }) => id !== "a").map(({ record }) => record)).toEqual(
    kept ? ["saved"] : [],
  );
  expect(merged.games.find(({ id }) => id === "a").record).toBe("file");
});
