import { expect } from "@playwright/test";
import type { Person } from "./person";

/** Makes searches end by their depth, long before their time. Settings made in the page are kept. */
export function limitEngine({ page }: Person, settings: object = {}) {
  return page.addInitScript(
    (settings) => localStorage.getItem("tengen.engine") ?? localStorage.setItem("tengen.engine", settings),
    JSON.stringify({ depth: 4, time: 60_000, threads: 2, hash: 16, ...settings }),
  );
}

/** The rows of the table, once the search has ended. */
export function candidates({ page }: Person) {
  return page.locator(".candidates[data-finished=true] tbody tr:has(button)");
}

/** Waits until some of the engine's marks are on just these points of a 9×9 board. */
export async function expectMarks({ page }: Person, selector: string, names: string) {
  const marked = () =>
    page.locator(selector).evaluateAll((marks) =>
      marks
        .map((mark) => Number(mark.dataset.point))
        .map((at) => String.fromCharCode(65 + (at % 9)) + (9 - Math.floor(at / 9)))
        .sort()
        .join(" "),
    );
  await expect.poll(marked).toBe(names);
}

export async function expectStoneCounts(person: Person, ...counts: number[]) {
  await expect.poll(async () => (await person.stones()).map(({ length }) => length)).toEqual(counts);
}

/** Chooses options by their labels. */
export async function setOptions(person: Person, options: Record<string, string>) {
  await person.button("Engine options").click();
  for (const [name, label] of Object.entries(options))
    await person.page.getByRole("dialog").getByRole("combobox", { name }).selectOption({ label });
  await person.dialogButton("Close").click();
}

/** The address of a game against the browser's weakest computer, on 9×9 unless the game says otherwise. */
export function againstComputer(site: string, game: object, more: object = {}) {
  const wish = { strength: 0, side: 0, game: { board: { kind: "grid", size: 9 }, ...game }, ...more };
  return `${site}/local?computer=${encodeURIComponent(JSON.stringify(wish))}`;
}
