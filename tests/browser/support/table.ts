import { expect } from "@playwright/test";
import type { Person } from "./person";
import type { Server } from "./server";

interface Terms {
  rules?: string;
  /** The game's own options, such as `window` or `opening`. */
  options?: object;
  board?: object;
  clock?: object;
}

/** Seats Ada as Black and Bo as White at a 9×9 game, with the watchers there before it starts. */
export async function sit(server: Server, terms: Terms, black: Person, white: Person, ...watchers: Person[]) {
  const { rules = "freestyle", options, board, clock } = terms;
  const game = { rules, ...options, board: { kind: "grid", size: 9, ...board } };
  const { room, invites } = await server.post("rooms", { game, clock, side: "none" });
  const link = `${server.url}/r/${room}`;
  await Promise.all(
    [black, white].map(async ({ page }, seat) => {
      await page.goto(`${link}#invite=${invites[seat]}`);
      await page.getByLabel("Your name").fill(seat === 0 ? "Ada" : "Bo");
    }),
  );
  await Promise.all(watchers.map(({ page }) => page.goto(link)));
  await Promise.all([black, white].map((player) => player.button("Join the game").click()));
  await Promise.all([black, white, ...watchers].map(({ board }) => expect(board).toBeVisible()));
  return room as string;
}

/** The index of a point on 9×9. */
export function point(name: string) {
  return (9 - Number(name.slice(1))) * 9 + name.charCodeAt(0) - 65;
}

/** Waits for the turn and sets a stone, in any game and at any stage of it. */
export async function set(player: Person, name: string) {
  await expect(player.status).toHaveAttribute("data-calls", "true");
  await player.click(name);
  await expect(player.page.locator(".move-list [aria-current=true]").locator("..")).toContainText(name);
}

/** Stones in turn, in a game with no Done. */
export async function alternate(first: Person, second: Person, names: string) {
  for (const [index, name] of names.split(" ").entries()) await set(index % 2 === 0 ? first : second, name);
}

export function clockOf(viewer: Person, seat: number) {
  return viewer.card(seat).getByRole("timer");
}

/** What a clock of minutes and seconds shows, in seconds. */
export async function secondsOn(viewer: Person, seat: number) {
  const [minutes, seconds] = (await clockOf(viewer, seat).locator("b").innerText()).split(":");
  return 60 * Number(minutes) + Number(seconds);
}

/** What screen readers were told last. */
export function spoken({ page }: Person) {
  return page.locator(".visually-hidden[role=log]");
}
