import { expect, test } from "./support/fixtures";

test("Your games says whose turn it is, refreshes, hides a row and leads back", async ({ game }) => {
  const { black, white } = await game();
  await black.page.getByRole("link", { name: "Tengen" }).click();
  const row = black.page.getByRole("link", { name: /Against Bo/ });
  await expect(row).toContainText("Opponent’s turn");

  await black.button("Hide: Against Bo").click();
  await black.page.reload();
  await expect(black.button("Show hidden games (1)")).toBeVisible();
  await expect(row).toHaveCount(0);

  await white.turn("A1");
  await black.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(row).toContainText("Your turn");
  await expect(row.locator(".stone")).toHaveCount(2);
  await row.click();
  await black.turn("B2");
});

test("the browser's language is used until the switch overrides it", async ({ server, person }) => {
  const visitor = await person({ locale: "vi-VN" });
  await visitor.page.goto(server.url);
  await visitor.button("Chơi với bạn").click();
  await expect(visitor.heading).toHaveText("Mời bạn cùng chơi");
  await visitor.page.getByLabel("Ngôn ngữ").selectOption("ko");
  await expect(visitor.heading).toHaveText("친구 초대");
  await visitor.page.reload();
  await expect(visitor.page).toHaveTitle("친구 초대 · Tengen");
  await expect(visitor.page.locator("html")).toHaveAttribute("lang", "ko");
});

test("English stands in for a language that cannot be fetched", async ({ server, person }) => {
  const { page } = await person({ locale: "ko" });
  await page.route("**/ko-*.js", (route) => route.abort());
  await page.goto(server.url);
  await expect(page.getByRole("link", { name: "How to play" }).first()).toBeVisible();
});

test("a refusal is worded in the player's language", async ({ game }) => {
  const { black } = await game();
  await black.page.getByLabel("Language").selectOption("ko");
  await expect(black.status).toHaveText("상대의 수를 기다리는 중입니다.");
  await black.click("A1");
  await expect(black.banners).toHaveText("아직 내 차례가 아닙니다.");
});

test("the page is light until it is set to be dark or to follow the system", async ({ server, person }) => {
  const visitor = await person({ colorScheme: "dark" });
  const brightness = () =>
    visitor.page.evaluate(() =>
      Number(getComputedStyle(document.documentElement).backgroundColor.match(/\d+/)?.[0]),
    );
  await visitor.page.goto(server.url);
  await visitor.button("Settings").click();
  await expect.poll(brightness).toBeGreaterThan(200);
  await visitor.page.getByRole("radio", { name: "Automatic" }).check();
  await expect.poll(brightness).toBeLessThan(50);
  await visitor.page.emulateMedia({ colorScheme: "light" });
  await expect.poll(brightness).toBeGreaterThan(200);
  await visitor.page.getByRole("radio", { name: "Dark" }).check();
  await visitor.page.reload();
  await expect.poll(brightness).toBeLessThan(50);
});

test("sound and animation play until turned off, and reduced motion is obeyed", async ({ game }) => {
  const { black, white } = await game({ white: { reducedMotion: "no-preference" } });
  const animation = ({ page }) =>
    page.locator(".calling").evaluate((done) => getComputedStyle(done).animationName);
  await white.page.evaluate(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.tones = String(Number(document.body.dataset.tones ?? 0) + 1);
      start.call(this, when);
    };
  });
  const tones = () => white.page.evaluate(() => Number(document.body.dataset.tones ?? 0));
  await white.place("A1");
  expect(await animation(white)).toBe("call");
  await white.done();
  await black.place("B2");
  expect(await animation(black)).toBe("none");
  await black.done();
  await white.sees("E5 B2", "A1");
  const heard = await tones();
  expect(heard).toBeGreaterThan(0);

  await white.button("Settings").click();
  await white.page.getByRole("switch", { name: "Sound" }).uncheck();
  await white.page.getByRole("switch", { name: "Animation" }).uncheck();
  await white.dialogButton("Close").click();
  await white.place("C3");
  expect([await animation(white), await tones()]).toEqual(["none", heard]);
});
