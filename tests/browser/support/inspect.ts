import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import type { Person } from "./person";

export const WINDOWS = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 667, height: 375 },
  { width: 820, height: 1180 },
  { width: 1440, height: 900 },
];
const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Text or controls that stick out of the window, or out of the card or dock that holds them. */
export function overflowing() {
  return [...document.querySelectorAll("button, a, input, h1, h2, p")]
    .filter(
      (element) =>
        element.checkVisibility() && !element.closest(".visually-hidden, .move-list, .move-strip, .chips"),
    )
    .filter((element) => {
      const box = element.getBoundingClientRect();
      const holder = element.parentElement?.closest(".card, .dock-head, .next-game, .turn-controls");
      const { left, right, top, bottom } = (holder ?? document.documentElement).getBoundingClientRect();
      const fixedHeight = holder?.closest(".dock") && !element.closest("dialog");
      return (
        box.left < left - 1 ||
        box.right > right + 1 ||
        (fixedHeight && (box.top < top - 1 || box.bottom > bottom + 1))
      );
    })
    .map((element) => element.textContent || element.ariaLabel);
}

/** Resolves once the page has been laid out and drawn at its new size. */
export async function resize(page: Page, size: { width: number; height: number }) {
  await page.setViewportSize(size);
  await page.waitForFunction(({ width, height }) => innerWidth === width && innerHeight === height, size);
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
}

export async function expectToFit(page: Page, screen: string) {
  for (const size of WINDOWS) {
    await resize(page, size);
    expect.soft(await page.evaluate(overflowing), `${screen} at ${size.width}×${size.height}`).toEqual([]);
  }
}

/** Nothing sticks out at any size, and axe finds nothing, light on a phone or dark on a desktop. */
export async function inspect({ page }: Person, screen: string) {
  const before = page.viewportSize();
  await expectToFit(page, screen);
  for (const [colorScheme, size] of [
    ["light", WINDOWS[1]],
    ["dark", WINDOWS[5]],
  ] as const) {
    await resize(page, size);
    await page.locator("html").evaluate((root, theme) => root.setAttribute("data-theme", theme), colorScheme);
    const { violations } = await new AxeBuilder({ page }).withTags(RULES).setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
  if (before) await page.setViewportSize(before);
}
