import { expect, test } from "./support/fixtures";
import { call, newGame, openBoard } from "./support/studio";
import { press } from "./support/viewer";

test("a host on a Korean keyboard and a narrow window calls, takes back and scatters", async ({
  server,
  person,
}) => {
  const host = await person({ viewport: { width: 320, height: 568 } });
  const { page } = host;
  await openBoard(server, host);
  const cut = await page.locator(".brand > span").evaluate((name) => name.scrollWidth - name.clientWidth);
  expect(cut, "pixels of the site's name").toBe(0);
  await newGame(host, { size: 5 });
  const hangul = (key: string, code: string) => page.dispatchEvent("body", "keydown", { key, code });

  await hangul("ㅁ", "KeyA");
  await call(host, "1 b1 c1 d1 e1 a2 b2 e5");
  await press(host, "Backspace");
  await host.sees("A1 C1 E1 B2", "B1 D1 A2");
  await press(host, "Home", ".");
  await call(host, "1");
  await expect(page.locator(".tree-fork button").first()).toHaveText("Move 1: 17");

  // Seventeen walls fit only on the points that no branch has used.
  await hangul("ㄴ", "KeyS");
  await page.getByLabel("Walls", { exact: true }).fill("17");
  await page.getByLabel("Portal pairs").fill("0");
  await host.button("Scatter").click();
  await expect(page.locator(".facts")).toContainText("17 walls");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
