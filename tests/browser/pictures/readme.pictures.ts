/** Plays in the real program, and saves what it shows as the README's pictures. */

import { writeFileSync } from "node:fs";
import { expect, test } from "../support/fixtures";
import { goRoom } from "../support/go";
import { type Person, playTurns } from "../support/person";
import { call, openBoard } from "../support/studio";
import { sit } from "../support/table";

const DESKTOP = { viewport: { width: 1180, height: 760 } };

/** Playwright writes no WebP, which is far smaller than a PNG of wood. */
async function save({ page }: Person, name: string) {
  await page.mouse.move(0, 0);
  const chromium = await page.context().newCDPSession(page);
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  const { data } = await chromium.send("Page.captureScreenshot", { format: "webp", quality: 75 });
  writeFileSync(new URL(`../../../docs/pictures/${name}.webp`, import.meta.url), data, "base64");
}

test("a game of Omok, with a dead pair to remove", async ({ server, person }) => {
  const [ada, bo] = await Promise.all([person(DESKTOP), person()]);
  const clock = { kind: "fischer", initial_ms: 300_000, increment_ms: 3_000 };
  await sit(server, { rules: "omok", board: { size: 15 }, clock }, ada, bo);
  await playTurns(bo, ada, "I9 I7 G9 H9 H7 G8 I8 J6 K5 F8 E8 H10 H11 F10 G6");
  await ada.place("I10");
  await expect(ada.status).toContainText("Remove a ringed pair");
  await save(ada, "omok");
});

test("Go on the sphere", async ({ server, person }) => {
  const board = { kind: "sphere", sites: 160, seed: 7, points: "voronoi-cells" };
  const room = await goRoom(server, { board, nuclear: {}, delegates: {} });
  const { neighbours } = (await room.view()).game.board;
  // Outwards from one point, so that the play is on the side that is shown.
  const points = new Set([0]);
  for (const at of points) for (const next of neighbours[at]) points.add(next);
  const order = [...points].slice(0, 70).filter((_, index) => index % 7 < 4);
  for (const [turn, at] of order.toReversed().entries())
    await room.act(turn % 2, { type: turn === 30 || turn === 33 ? "delegate" : "place", at });

  const ada = await person(DESKTOP);
  await room.seat(ada, 0);
  await expect(ada.page.locator("main canvas").first()).toBeVisible();
  await ada.page.waitForLoadState("networkidle");
  await save(ada, "sphere");
});

test("the study board, with walls, portals, called numbers and analysis", async ({ server, person }) => {
  const host = await person(DESKTOP);
  const { page } = host;
  const look = JSON.stringify({ theme: "paper", coordinates: "spiral" });
  await page.addInitScript((value) => localStorage.setItem("tengen.look", value), look);
  await openBoard(server, host);
  await page.keyboard.press("s");
  for (const [tool, points] of [
    ["Wall", "D12 E12 K4 L10"],
    ["Portal", "D5 K12"],
  ]) {
    await page.getByRole("radio", { name: tool, exact: true }).check();
    for (const name of points.split(" ")) await host.click(name);
  }
  await expect(page.locator(".board-portals > *")).toHaveCount(2);
  await page.keyboard.press("s");
  await call(host, "1 9 3 7 8 4 5 23 14 12");
  await page.keyboard.press("a");
  await expect(host.button("Go deeper")).toBeVisible();
  await save(host, "study-board");
});
