import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { wear } from "./support/look";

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
  await expect(page.locator(".overlay-names")).toHaveCount(0);
  expect(await page.locator(".overlay").boundingBox()).toMatchObject({
    width: 360,
    height: expect.closeTo(640, 0),
  });

  await black.page.getByRole("radio", { name: "Private" }).click();
  await black.dialogButton("Make private").click();
  await expect(page.locator("main")).toHaveText(/^This room is private/);
  await black.page.getByRole("radio", { name: "Unlisted" }).click();
  await expect(black.page.getByRole("radio", { name: "Unlisted" })).toBeChecked();
  await white.resign();
  await expect(page.locator(".overlay-turn")).toHaveText("Black (X) won", { timeout: 10_000 });
});
