import { expect, test } from "./support/fixtures";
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
