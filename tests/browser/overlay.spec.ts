import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { wear } from "./support/look";
import { call, newGame, openBoard } from "./support/studio";

/** How opaque the page is at each of these pixels, from 0 to 255, as a program that lays it over a video gets it. */
async function opacities(page: Page, pixels: [number, number][]) {
  const png = [...(await page.screenshot({ omitBackground: true }))];
  return page.evaluate(
    async ({ png, pixels }) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      canvas?.drawImage(picture, 0, 0);
      return pixels.map(([x, y]) => canvas?.getImageData(x, y, 1, 1).data[3]);
    },
    { png, pixels },
  );
}

test("a room's overlay is see-through, in its maker's look, and needs nobody to tend it", async ({
  server,
  person,
  game,
}) => {
  const { black, white } = await game();
  await wear(black, { theme: "paper", coordinates: "spiral" });
  await black.page.reload();
  await black.button("Share").click();
  await black.button("Overlay for OBS").click();
  const wide = await black.link("Overlay link");
  await inspect(black, "The overlay's dialog");
  await black.page.getByRole("radio", { name: "Tall 9:16" }).check();
  await black.page.getByRole("switch", { name: "Name cards" }).uncheck();
  const tall = await black.link("Overlay link");
  await black.page.keyboard.press("Escape");

  const { page } = await person({ viewport: { width: 640, height: 360 }, locale: "ko", colorScheme: "dark" });
  await page.goto(wide);
  await expect(page.locator(".overlay-last b")).toHaveText("1");
  expect(await page.locator("html").getAttribute("lang")).toBe("en");
  await server.kill();
  await server.start();
  await white.turn("F5");
  await expect(page.locator(".overlay-last b")).toHaveText("2");
  await expect(page.locator(".overlay-turn")).toHaveText("Black (X) to move");
  await expect(page.locator(".overlay-names [aria-current=true]")).toContainText("Ada");
  await expect(page.locator(".board")).toHaveAttribute("data-surface", "paper");
  const [corner, board, free] = [
    [1, 1],
    [180, 180],
    [600, 300],
  ] as [number, number][];
  expect(await opacities(page, [corner, board, free])).toEqual([0, 255, 0]);

  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(tall);
  await expect(page.locator(".overlay-last b")).toHaveText("2");
  await expect(page.locator(".overlay-names, .overlay-code")).toHaveCount(0);
  expect(await page.locator(".overlay").boundingBox()).toMatchObject({
    width: 360,
    height: expect.closeTo(640, 0),
  });

  await expect(black.page.locator(".watchers")).toContainText("1 watching");
  await black.page.getByRole("radio", { name: "Private" }).click();
  await black.dialogButton("Make private").click();
  await expect(page.locator("main")).toHaveText(/^This room is private/);
  await expect(black.page.getByRole("dialog")).toContainText("A private room has no overlay");
  await black.page.getByRole("radio", { name: "Unlisted" }).click();
  await expect(black.page.getByRole("radio", { name: "Unlisted" })).toBeChecked();
  await white.resign();
  await expect(page.locator(".overlay-turn")).toHaveText("Black (X) won", { timeout: 10_000 });
});

test("a live board's overlay follows the host's moves, coordinates, votes and games", async ({
  server,
  person,
}) => {
  const [host, viewer, { page }] = await Promise.all([person(), person(), person()]);
  await openBoard(server, host);
  await call(host, "1 37");
  await host.button("Go live").click();
  await viewer.page.goto(server.url + new URL(await host.link("Watch link")).pathname);
  const code = (await host.page.locator(".watch-link .qr-code path").getAttribute("d")) ?? "";
  await host.button("Overlay for OBS").click();
  const link = await host.link("Overlay link");
  for (const _dialog of ["overlay", "live"]) await host.dialogButton("Close").last().click();
  await page.goto(link);
  const last = page.locator(".overlay-last b");
  await expect(last).toHaveText("E5");
  await expect(page.locator(".overlay-code path")).toHaveAttribute("d", code);
  await host.page.keyboard.press(".");
  await expect(last).toHaveText("37");
  await host.page.keyboard.press("ArrowLeft");
  await expect(last).toHaveText("1");

  await host.page.keyboard.press("v");
  await viewer.page.getByLabel("Point to vote for").fill("999");
  await viewer.page.keyboard.press("Enter");
  await expect(viewer.page.getByRole("alert")).toContainText("from A1 to O15");
  await viewer.heading.click();
  await viewer.page.keyboard.type("12");
  await viewer.page.locator(".point-entry").getByRole("button", { name: "Vote" }).click();
  await expect(page.locator(".vote-mark")).toHaveText("+1");
  await expect(page.locator(".overlay-tally li b")).toHaveText("12");
  await page.goto(`${link}&tally=0&turn=0&qr=0`);
  await expect(last).toHaveText("1");
  await expect(
    page.locator(".vote-mark, .overlay-tally, .overlay-turn, .overlay-code, [aria-current=true]"),
  ).toHaveCount(0);

  await server.kill();
  await newGame(host, { size: 9 });
  await call(host, "81");
  await expect(last).toHaveText("1");
  await server.start();
  await expect(last).toHaveText("81");
  await expect(page.locator(".board-stones > *")).toHaveCount(1);
  await host.page.locator(".live-button").click();
  await host.dialogButton("Delete the link").click();
  await host.dialogButton("Delete the link").click();
  await expect(page.locator("main")).toHaveText("This board is no longer live.");
});
