import { describe, expect, test } from "vitest";
import { lazy } from "./en/lazy";
import { LANGUAGES, pickLanguage } from "./languages";
import { timeAgo, timeUntil } from "./timeAgo";

/** Every string by its path, with each function called on numbers that can be found again. */
function flatten(value, path = "") {
  if (typeof value === "string") return { [path]: value };
  if (typeof value === "function") return { [path]: value(7001, 7002) };
  return Object.assign({}, ...Object.entries(value).map(([key, inner]) => flatten(inner, `${path}.${key}`)));
}

async function stringsOf(code) {
  return flatten({ ...(await LANGUAGES[code].load()), ...(await LANGUAGES[code].loadLazy()).lazy });
}

const english = await stringsOf("en");

describe.each(Object.keys(LANGUAGES).filter((code) => code !== "en"))("%s", (code) => {
  test("has every string, with every value and figure in it", async () => {
    const translated = await stringsOf(code);
    const figures = (text) => text.match(/\d+/g)?.sort();
    expect(Object.keys(translated).sort()).toEqual(Object.keys(english).sort());
    for (const [path, text] of Object.entries(translated)) {
      expect(text.trim(), path).not.toBe("");
      expect(figures(text), path).toEqual(figures(english[path]));
    }
  });

  test("leaves nothing in English but the game's name", async () => {
    const translated = await stringsOf(code);
    const same = Object.keys(english).filter((path) => translated[path] === english[path]);
    expect(same.filter((path) => path !== ".common.omok")).toEqual([]);
  });
});

test("only code behind a lazy screen uses the lazy sections", () => {
  const sources = import.meta.glob("/src/**/*.{ts,tsx}", { query: "?raw", import: "default", eager: true });
  const reached = new Set(["/src/main.tsx", "/src/home/HomeScreen.tsx"]);
  for (const file of reached) {
    // These load the lazy sections along with their dynamic imports.
    const imports =
      /\/(screens|ImportOnDemand|LookDialog|OverlayButton|useCall|SeatButton|useComputerGame)\.tsx?$/.test(
        file,
      )
        ? /from "(\..*?)"/g
        : /(?:from |import\()"(\..*?)"/g;
    const code = sources[file].replaceAll(/^import type [^;]*;/gm, "");
    for (const [, relative] of code.matchAll(imports)) {
      const { pathname } = new URL(relative, `file://${file}`);
      for (const ending of [".ts", ".tsx"]) if (sources[pathname + ending]) reached.add(pathname + ending);
    }
  }
  const section = `\\b(${Object.keys(lazy).join("|")})\\b`;
  const use = new RegExp(`\\bt\\(\\)\\.${section}|\\{[^{}]*${section}[^{}]*\\} = t\\(\\);`);
  expect(reached).toContain("/src/table/TableScreen.tsx");
  expect(sources["/src/learn/LearnScreen.tsx"]).toMatch(use);
  expect([...reached].filter((file) => use.test(sources[file]))).toEqual([]);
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

test("a wait is never told as shorter than it is", () => {
  const waits = [1, 119, 121, 7_201].map((seconds) => timeUntil(seconds, "en"));
  expect(waits).toEqual(["in 1 second", "in 119 seconds", "in 3 minutes", "in 3 hours"]);
});
