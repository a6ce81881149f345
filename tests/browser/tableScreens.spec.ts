import { expect, test } from "./support/fixtures";
import { expectToFit, inspect } from "./support/inspect";
import type { Person } from "./support/person";
import { set, sit } from "./support/table";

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
  await bo.button("Call it a draw").click();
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
