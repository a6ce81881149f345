import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { expect, PHONE, test } from "./support/fixtures";
import { importFile, recordOf, stonesOf } from "./support/viewer";

test("a full gallery says so in each language, and lets a spectator in when a place is free", async ({
  server,
  person,
}) => {
  await server.kill();
  await server.start("--rate-limits", "on", "--max-spectators", "1");
  const { room, invite } = await server.post("rooms", { game: { rules: "omok" } });
  await server.post(`rooms/${room}/seats`, { invite });
  const first = await person();
  await first.page.goto(`${server.url}/r/${room}`);
  await expect(first.board).toBeVisible();

  for (const [locale, words] of [
    ["ko-KR", "관전자 수가 이 서버의 한도"],
    ["vi-VN", "Số người xem đã đạt mức tối đa"],
  ]) {
    const { page } = await person({ locale });
    await page.goto(`${server.url}/r/${room}`);
    await expect(page.locator("main")).toContainText(words);
    await page.close();
  }
  const next = await person();
  await next.page.goto(`${server.url}/r/${room}`);
  await expect(next.page.locator("main")).toContainText("As many people are watching this");
  await first.page.close();
  await expect(next.board).toBeVisible();
});

test("a study that turns a visitor away says why", async ({ server, person }) => {
  await server.kill();
  await server.start("--rate-limits", "on", "--max-spectators", "0");
  const { id, device } = await importFile(server, recordOf({ rules: "freestyle" }, stonesOf("E5 F5")));
  const { study } = await server.post("studies", { game: id }, { "Tengen-Device": device });
  const { page } = await person();
  await page.goto(`${server.url}/g/${study}`);
  await expect(page.locator(".banner")).toContainText("As many people are watching this");
});

test("a rate limit is named, with its wait", async ({ server, person }) => {
  await server.kill();
  await server.start("--rate-limits", "on", "--people-per-address", "1");
  const visitor = await person();
  await visitor.page.goto(server.url);
  // The allowance comes back by one room in 80 s.
  const create = () => server.post("rooms", { game: { rules: "omok" } });
  await Promise.all([create(), create(), create()]);
  await visitor.button("Play a friend").click();
  await expect(visitor.page.getByRole("alert")).toHaveText(
    /limit of 3 new rooms in a row\. Try again in \d+ (seconds|minutes)\.$/,
  );
});

test("with no connection to spare, a page says so, and then opens the invite by itself", async ({
  server,
  browser,
}) => {
  const { room, invite } = await server.post("rooms", { game: { rules: "omok" } });
  // Not a `person`, for whom a 503 would fail the test.
  const page = await browser.newPage({ locale: "en-GB" });
  await page.clock.install();
  let crowd: Socket[] = [];
  // A silent connection keeps its place for 10 s, which a slow machine may outlast.
  await expect(async () => {
    await page.goto("about:blank");
    await server.kill();
    await server.start("--rate-limits", "on", "--max-connections", "20");
    crowd = Array.from({ length: 20 }, () => connect(server.port, "127.0.0.1").on("error", () => {}));
    await Promise.all(crowd.map((socket) => once(socket, "connect")));
    expect((await page.goto(`${server.url}/r/${room}#invite=${invite}`))?.status()).toBe(503);
    expect(await page.locator("body").innerText()).toContain("as many connections as it can take");
  }).toPass();
  for (const socket of crowd) socket.destroy();
  await page.clock.runFor(5_000);
  await expect(page.getByRole("button", { name: "Join the game" })).toBeVisible();
  await page.close();
});

test("with storage full, two refusals that say the same show once", async ({ server, game }) => {
  const { white } = await game({ white: PHONE });
  await white.resign();
  const words = Array.from({ length: 4_000 }, () => randomBytes(250).toString("hex"));
  await importFile(server, `(;GM[4]SZ[15];B[hh]C[${words.join(" ")}])`);
  await server.kill();
  await server.start("--max-storage", "1");
  await white.page.reload();
  const full = white.page.locator(".banner", { hasText: "storage is full" });
  await white.button(/^Rematch/).click();
  await expect(full).toBeVisible();
  await white.button("Review together").click();
  await expect(full.getByRole("button", { name: "Close" })).toBeVisible();
  // Counted at once, since the passing one would go by itself.
  expect(await full.count()).toBe(1);
});
