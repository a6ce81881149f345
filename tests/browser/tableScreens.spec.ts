import { expect, PHONE, test } from "./support/fixtures";
import { expectToFit, inspect, resize } from "./support/inspect";
import type { Person } from "./support/person";
import { alternate, clockOf, set, sit } from "./support/table";

/** Inspects a screen, and checks its fit in Vietnamese too, whose words run longest. */
async function inspectTable(viewer: Person, screen: string) {
  const { page } = viewer;
  const speak = async (language: string) => {
    await page.locator(".top-bar select").selectOption(language);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  };
  await inspect(viewer, screen);
  await speak("vi");
  await expectToFit(page, `${screen} in Vietnamese`);
  await speak("en");
}

test("clocks, the opening, offers and a claim are accessible and fit", async ({ server, person }) => {
  await server.kill();
  await server.start("--claim-after", "1");
  const [ada, bo] = await Promise.all([person(), person()]);
  const clock = { kind: "byoyomi", main_ms: 7_200_000, periods: 10, period_ms: 30_000 };
  await sit(server, { rules: "renju", options: { opening: "swap2" }, clock }, ada, bo);
  for (const name of ["A1", "B2"]) await set(ada, name);
  await ada.button("Take back").click();
  await bo.button("Accept").click();
  await ada.sees("", "");
  await set(ada, "C3");
  await ada.button("Take back").click();
  await expect(bo.button("Accept")).toBeVisible();
  await inspectTable(bo, "an offer in the opening");

  await ada.page.goto("about:blank");
  await expect(bo.button("Claim the win")).toBeVisible();
  await inspectTable(bo, "a claim");
  await resize(bo.page, PHONE.viewport);
  await bo.button("Chat").click();
  await expect(bo.button("Claim the win")).toBeInViewport({ ratio: 1 });
  await bo.button("Call it a draw").click();
  await bo.button("Close the chat").click();
  await expect(bo.status).toHaveText("It’s a tieClaimed after a long absence");

  await ada.page.goBack();
  await ada.button("Offer a different game").click();
  await ada.page.getByRole("radio", { name: "Standard" }).check();
  await ada.dialogButton("Send the offer").click();
  await expect(bo.button("See the changes")).toBeVisible();
  await inspectTable(bo, "an offer of other terms");
  await bo.button("See the changes").click();
  await inspect(bo, "its changes");
});

test("a phone cuts no capture count or offer, and a refusal leaves the names clear", async ({
  server,
  person,
}) => {
  const [ada, bo] = await Promise.all([person(), person(PHONE)]);
  const { page } = bo;
  const cut = () =>
    page.locator(".player-facts").evaluateAll((all) => all.map((row) => row.scrollWidth > row.clientWidth));
  for (const clock of [
    { kind: "days", days: 30 },
    { kind: "byoyomi", main_ms: 7_200_000, periods: 10, period_ms: 30_000 },
    { kind: "fischer", initial_ms: 9_000, increment_ms: 600_000 },
  ]) {
    await sit(server, { rules: "omok", clock }, ada, bo);
    await bo.turn("A1");
    await ada.page.goto("about:blank");
    await expect(bo.card(0)).toContainText("Away");
    if (clock.kind === "fischer") await expect(clockOf(bo, 0)).toHaveAttribute("data-low", "true");
    await page.locator(".top-bar select").selectOption("vi");
    await expect(bo.card(0)).toContainText("Đã ăn 0");
    for (const width of [320, 390]) {
      await resize(page, { width, height: 844 });
      expect.soft(await cut(), `${clock.kind} at ${width}`).toEqual([false, false]);
    }
    await page.locator(".top-bar select").selectOption("en");
  }

  await sit(server, { rules: "renju" }, bo, ada);
  await alternate(bo, ada, "D5 A1 F5 A3 E4 A5 E6 A7");
  await expect(bo.status).toHaveAttribute("data-calls", "true");
  await bo.click("E5");
  await expect(bo.banners).toContainText("forbidden");
  const edge = (selector: string, side: "top" | "bottom") =>
    page.locator(selector).evaluate((element, side) => element.getBoundingClientRect()[side], side);
  expect(await edge(".banner", "bottom")).toBeLessThanOrEqual(await edge(".players", "top"));

  await bo.button("Take back").click();
  await resize(ada.page, { width: 320, height: 568 });
  await expect(ada.page.getByText("Your reply goes too.")).toBeInViewport({ ratio: 1 });
  await ada.page.locator(".top-bar select").selectOption("vi");
  await expect(ada.page.getByText("rút cả nước của bạn")).toBeInViewport({ ratio: 1 });
});
