import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const SOURCE = new URL("../", import.meta.url);

test("no :has() stands on an ancestor of a board, where each move would restyle the page", () => {
  const sheets = readdirSync(SOURCE, { recursive: true }).filter((path) => path.endsWith(".css"));
  const ancestor =
    /(?<![\w-])(html|:root|body|#app|main|\.table|\.viewer|\.board-slot|\[data-chat)(?![\w-])\S*:has\(/;
  const lines = sheets.flatMap((path) => readFileSync(new URL(path, SOURCE), "utf8").split("\n"));
  expect(lines).toContain(".table {");
  expect(lines.filter((line) => ancestor.test(line.replaceAll(".main", "")))).toEqual([]);
});
