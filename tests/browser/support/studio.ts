import { expect } from "@playwright/test";
import type { Person } from "./person";
import type { Server } from "./server";

export async function openBoard(server: Server, person: Person, query = "") {
  await person.page.goto(`${server.url}/board${query}`);
  await expect(person.board).toBeVisible();
}

export function typedPoint({ page }: Person) {
  return page.getByRole("textbox", { name: "Type a point" });
}

/** Types each point as a host would, with a slash before an edge label. */
export async function call({ page }: Person, names: string) {
  for (const name of names.split(" "))
    await page.keyboard.type(/^\d/.test(name) ? `${name}\n` : `/${name}\n`);
}

/** The name card of the side that is to move. */
export function toMove({ page }: Person) {
  return page.locator(".viewer-sides [aria-current=true]");
}

/** Begins a game with the key N. What is left out stays as the open game has it. */
export async function newGame(person: Person, { rules, size }: { rules?: string; size?: number } = {}) {
  const dialog = person.page.getByRole("dialog", { name: "New game" });
  await person.page.keyboard.press("n");
  if (rules) await dialog.getByRole("radio", { name: rules }).check();
  if (size) await dialog.getByLabel("Board size").fill(String(size));
  await person.dialogButton("Start the game").click();
  await expect(dialog).toBeHidden();
}

/** The id of the open game, once it is saved. */
export async function savedId(person: Person) {
  await person.page.waitForURL(/game=/);
  await untilWritten(person);
  return new URL(person.page.url()).searchParams.get("game") ?? "";
}

/** Leaving a page aborts a write that waits behind another. A read waits behind both. */
export function untilWritten({ page }: Person) {
  return page.evaluate(readEachDatabase);
}

async function readEachDatabase() {
  for (const { name } of await indexedDB.databases()) {
    const opening = indexedDB.open(name);
    await new Promise((opened) => opening.addEventListener("success", opened));
    const counting = opening.result.transaction("records").objectStore("records").count();
    await new Promise((counted) => counting.addEventListener("success", counted));
    opening.result.close();
  }
}
