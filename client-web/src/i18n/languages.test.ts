import { describe, expect, test } from "vitest";
import { en } from "./en";
import { LANGUAGES, pickLanguage } from "./languages";
import { timeAgo } from "./timeAgo";

/** Every string by its path, with each function called on numbers that can be found again. */
function flatten(value, path = "") {
  if (typeof value === "string") return { [path]: value };
  if (typeof value === "function") return { [path]: value(7001, 7002) };
  return Object.assign({}, ...Object.entries(value).map(([key, inner]) => flatten(inner, `${path}.${key}`)));
}

const english = flatten(en);

describe.each(Object.keys(LANGUAGES).filter((code) => code !== "en"))("%s", (code) => {
  test("has every string, with every value and figure in it", async () => {
    const translated = flatten(await LANGUAGES[code].load());
    const figures = (text) => text.match(/\d+/g)?.sort();
    expect(Object.keys(translated).sort()).toEqual(Object.keys(english).sort());
    for (const [path, text] of Object.entries(translated)) {
      expect(text.trim(), path).not.toBe("");
      expect(figures(text), path).toEqual(figures(english[path]));
    }
  });

  test("leaves nothing in English but the game's name", async () => {
    const translated = flatten(await LANGUAGES[code].load());
    const same = Object.keys(english).filter((path) => translated[path] === english[path]);
    expect(same.filter((path) => path !== ".common.omok")).toEqual([]);
  });
});

test.each([
  [["ko-KR", "en"], "ko"],
  [["fr", "VI", "en"], "vi"],
  [["en-GB", "ko"], "en"],
  [["", "kok", "constructor"], "en"],
])("%j picks %s", (tags, language) => {
  expect(pickLanguage(tags)).toBe(language);
});

test("times are in the largest whole unit, and never in the future", () => {
  const times = [-5_000, 59_000, 150_000, 26 * 3_600_000].map((ms) => timeAgo(ms, "en"));
  expect(times).toEqual(["now", "now", "2 minutes ago", "yesterday"]);
});
