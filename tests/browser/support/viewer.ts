import { expect, type Page } from "@playwright/test";
import type { Person } from "./person";
import { scriptedRoom } from "./script";
import type { Server } from "./server";
import { point } from "./table";

/** Plays Omok on 9×9 after the centre stone, with a Done for each stone. White then resigns. Gives the game's id. */
export async function playedOmok(server: Server, page: Page, names: string) {
  await page.goto(server.url);
  const game = { rules: "omok", board: { kind: "grid", size: 9 } };
  const clock = { kind: "fischer", initial_ms: 600_000, increment_ms: 0 };
  const room = await scriptedRoom(server, page, { game, clock, side: 0, name: "Ada" });
  for (const [index, name] of names.split(" ").entries()) {
    await room.act((index + 1) % 2, { type: "place", at: point(name) });
    await room.act((index + 1) % 2, { type: "done" });
  }
  await room.act(1, { type: "resign" });
  return (await room.view()).game.id;
}

/** The move that the list shows as current. */
export function shown({ page }: Person) {
  return page.locator(".move-tree [aria-current=true]");
}

export function saveState({ page }: Person) {
  return page.locator(".save-state");
}

export function chips({ page }: Person) {
  return page.locator(".chips button");
}

export function comment({ page }: Person) {
  return page.locator(".remarks .comment");
}

export async function press({ page }: Person, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Plays each point, and waits until it is the move shown. */
export async function tryMoves(person: Person, names: string) {
  for (const name of names.split(" ")) {
    await person.click(name);
    await expect(shown(person)).toHaveText(name);
  }
}

/** Whether the browser would ask before the tab is closed. */
export function warnsOfLeaving({ page }: Person) {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

/** Imports a file for a new device, as a script would. Gives the first game's id, and the device's secret. */
export async function importFile(server: Server, file: string | Buffer) {
  const { device } = await server.post("devices", {});
  const headers = { "Tengen-Device": device };
  const answer = await fetch(`${server.url}/api/imports`, { method: "POST", headers, body: file });
  expect(answer.ok, await answer.text()).toBe(true);
  const { games } = await (await fetch(`${server.url}/api/games?mine=true`, { headers })).json();
  return { id: games[0].id, device };
}

/** Makes a person's browser the device that has this secret. */
export function becomeDevice({ page }: Person, secret: string) {
  return page.addInitScript(
    (secret) => localStorage.setItem("tengen.device", JSON.stringify({ secret })),
    secret,
  );
}

/** A record in Tengen's own JSON, on 9×9 unless the game says otherwise. */
export function recordOf(game: object, nodes: object[], info: object = {}, notes: object[] = []) {
  const record = {
    format: "tengen",
    version: 1,
    game: { board: { kind: "grid", size: 9 }, ...game },
    info,
    notes,
  };
  return JSON.stringify({ ...record, nodes: [{ type: "blank" }, ...nodes] });
}

/** Stones in turn, Black's first. */
export function stonesOf(names: string) {
  return names.split(" ").map((name, index) => ({ type: "stone", side: index % 2, at: point(name) }));
}

export async function openRecord(server: Server, person: Person, record: string) {
  const { id, device } = await importFile(server, record);
  await becomeDevice(person, device);
  await person.page.goto(`${server.url}/g/${id}`);
  await expect(person.board).toBeVisible();
  return id;
}
