import { expect, test } from "vitest";
import manual from "../../../docs/privacy.md?raw";
import { KEYS } from "./keys";

const sources = import.meta.glob(["/src/**/*.{ts,tsx}", "!**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

test("the privacy page and the manual tell of every key that is stored", () => {
  const calls = [
    ...Object.values(sources)
      .join("")
      .matchAll(/(?:\bstored(?:<[^()]+>)?\(\s*["`]|DATABASE_NAME = `\$\{KEY_PREFIX\})(.*?)["`]/g),
  ];
  const used = calls.map(([, key]) => key.replace(/\$\{\w+\}/, "…")).sort();
  expect(Object.values(KEYS).flat().sort()).toEqual(used);
  const rows = [...manual.matchAll(/^\| `tengen\.(?!db)(.*?)`/gm)];
  expect(rows.map(([, key]) => key.replace("ROOM", "…")).sort()).toEqual(used);
});

test("nothing else reaches the browser's storage", () => {
  const storage =
    /\b(localStorage|sessionStorage|indexedDB|cookieStore|caches)\.|document\.cookie|\bopenDB\b/;
  expect(Object.keys(sources).filter((file) => storage.test(sources[file]))).toEqual([
    "/src/early.ts",
    "/src/storage/database.ts",
    "/src/storage/stored.ts",
  ]);
});
