import { expect } from "@playwright/test";
import type { Person } from "./person";
import type { Server } from "./server";

const LETTERS = "abcdefghijklmno";

/** A game of five in a row on 15×15. Different `seed`s below 200 give different moves. */
export function sgf(properties: string, { seed = 0, moves = 3, comment = "" } = {}) {
  const point = (at: number) => LETTERS[at % 15] + LETTERS[Math.floor(at / 15)];
  const line = Array.from({ length: moves }, (_, n) => `;${"BW"[n % 2]}[${point((seed + n * 37) % 225)}]`);
  return `(;FF[4]GM[4]CA[UTF-8]SZ[15]${properties}${line.join("")}${comment && `C[${comment}]`})`;
}

export function file(name: string, text: string) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(text) };
}

/** Imports games as a device of their own, which is returned. They are in the group "Seed". */
export async function seed(server: Server, games: string[], { published = false } = {}) {
  const { device } = await server.post("devices", {});
  const headers = { "Tengen-Device": device, "Content-Type": "application/json" };
  const call = (method: string, path: string, body: string) =>
    fetch(`${server.url}/api/${path}`, { method, headers, body });
  expect((await (await call("POST", "imports?group=Seed", games.join("\n"))).json()).added).toBe(
    games.length,
  );
  expect((await call("PATCH", "my/games/group?name=Seed", JSON.stringify({ published }))).status).toBe(204);
  return device;
}

export function rows({ page }: Person) {
  return page.locator(".results .card-row");
}

export async function act(person: Person, title: string, action: string) {
  await person.button(`Actions: ${title}`).click();
  await person.page.getByRole("menuitem", { name: action, exact: true }).click();
}

export function tab({ page }: Person, name: string) {
  return page.getByRole("navigation").getByRole("link", { name });
}
