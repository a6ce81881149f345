import { expect, test } from "./support/fixtures";
import type { Person } from "./support/person";
import { alternate, set, sit } from "./support/table";

const setting = ({ page }: Person) => page.getByRole("switch", { name: "Notify me on my turn" });

test("a turn is notified only when that was asked for and the tab is hidden", async ({ server, person }) => {
  const [black, white] = await Promise.all([person(), person({ permissions: ["notifications"] })]);
  await sit(server, {}, black, white);
  // The browser's own class still shows them; a test can neither see one nor hide a headless tab.
  const shown = await white.page.evaluateHandle(() => {
    const shown: string[] = [];
    // The headless shell's class says "denied" even where the permission was given.
    Object.defineProperty(Notification, "permission", { value: "granted" });
    window.Notification = class extends Notification {
      constructor(title: string, options?: NotificationOptions) {
        super(title, options);
        shown.push(`${title}: ${options?.body}`);
      }
    };
    return shown;
  });
  const hide = (value: boolean) =>
    white.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
    }, value);

  await hide(true);
  await alternate(black, white, "A1 A2");
  await hide(false);
  await white.button("Settings").click();
  await expect(setting(white)).not.toBeChecked();
  await setting(white).click();
  await expect(setting(white)).toBeChecked();
  await white.dialogButton("Close").click();
  await alternate(black, white, "B1 B2");
  expect(await shown.jsonValue()).toEqual([]);
  await hide(true);
  await set(black, "C1");
  await expect.poll(() => shown.jsonValue()).toEqual(["Your turn: Ada – Bo"]);
});

test("the setting says why it cannot be turned on", async ({ server, person }) => {
  const visitor = await person({ permissions: [] });
  for (const [site, reason] of [
    [server.url, "Your browser blocks notifications from this site."],
    [server.url.replace("127.0.0.1", "tengen.test"), "this site uses plain http"],
  ]) {
    await visitor.page.goto(site);
    await visitor.button("Settings").click();
    await setting(visitor).click();
    await expect(visitor.page.getByRole("alert")).toContainText(reason);
    await expect(setting(visitor)).not.toBeChecked();
  }
});
