import { expect, test } from "vitest";
import { extend, reversal } from "./reversal";

const game = (id, updatedAt, record) => ({ id, updatedAt, record });

test("an import of two files is taken back, but for what has been changed since", () => {
  const change = { gone: [], came: new Map() };
  const before = [game("twice", 1, "mine"), game("edited", 1, "mine too"), game("passed over", 9, "kept")];
  const first = [game("twice", 2, "a"), game("edited", 2, "b"), game("new", 2, "c"), game("played", 2, "d")];
  extend(change, before, first);
  extend(change, first, [game("twice", 3, "e"), game("new", 3, "f")]);

  const now = [game("twice", 3, "e"), game("edited", 4, "g"), game("new", 3, "f"), game("played", 4, "h")];
  expect(reversal(change, now)).toEqual({
    put: [game("twice", 1, "mine"), game(expect.stringMatching(/^[\da-f]{20}$/), 1, "mine too")],
    remove: ["new"],
  });
});

test("a deleted game comes back once, also if it has been imported since", () => {
  const gone = [game("free", 1, "a"), game("same", 1, "b"), game("other", 1, "c")];
  expect(reversal({ gone, came: new Map() }, [game("same", 1, "b"), game("other", 2, "d")])).toEqual({
    put: [game("free", 1, "a"), game(expect.not.stringMatching("other"), 1, "c")],
    remove: [],
  });
});
