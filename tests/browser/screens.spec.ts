import { expect, test } from "./support/fixtures";
import { inspect, overflowing, resize, WINDOWS } from "./support/inspect";
import { reachTwoDeadPairs } from "./support/person";

test("the pages around the game are accessible and fit", async ({ server, person }) => {
  const visitor = await person();
  for (const [path, text] of [
    ["how-to-play", "How to play"],
    ["missing", "Page not found"],
    ["r/missing", "Game not found"],
    ["", "No games yet"],
  ]) {
    await visitor.page.goto(`${server.url}/${path}`);
    await expect(visitor.page.getByRole("heading", { name: text }).first()).toBeVisible();
    await inspect(visitor, text);
  }
  await visitor.button("Settings").click();
  await inspect(visitor, "settings");
  await visitor.create(server.url);
  await visitor.page.goto(server.url);
  await visitor.page.getByText("Options").click();
  await expect(visitor.page.getByText("Open invite")).toBeVisible();
  await inspect(visitor, "home with options and a game");
});

test("the ways into a room are accessible and fit", async ({ server, person }) => {
  const [host, friend, late] = await Promise.all([person(), person(), person()]);
  const invite = await host.create(server.url, { name: "W".repeat(40) });
  await inspect(host, "waiting");
  await host.button("QR code").first().click();
  await expect(host.page.getByRole("img", { name: "QR code" })).toBeVisible();
  await inspect(host, "QR code");
  await host.dialogButton("Close").click();

  const open = async (one, link, title) => {
    await one.page.goto(link);
    await expect(one.heading).toContainText(title);
    await inspect(one, title);
  };
  await open(late, await host.link("Watch link"), "has not started");
  await open(friend, invite, "invites you");
  await friend.join(invite);
  await open(late, invite, "has been used");
  await late.button("Ask for my seat back").click();
  await expect(host.button("Give the seat")).toBeVisible();
  await inspect(late, "asking");
  await inspect(host, "asked");
  await open(late, await friend.privateLink(), "Continue on this device");
});

test("the table is accessible and fits, in every state", async ({ game, person, server }) => {
  const { black, white, room } = await game();
  const watcher = await person();
  await watcher.page.goto(`${server.url}/r/${room}`);
  await reachTwoDeadPairs(white, black);
  await inspect(watcher, "watching");
  await black.click("F5");
  await inspect(black, "choosing a pair");
  await black.dialogButton("F5–G5").click();
  await black.button("Type a point").click();
  await black.page.keyboard.type("?\n");
  await inspect(black, "typing a point");
  await black.button("Share").click();
  await black.button("Show my private link").click();
  await inspect(black, "links");
  await black.dialogButton("Close").click();
  await white.button("Resign").click();
  await inspect(white, "resigning");
  await white.dialogButton("Resign").click();
  await expect(black.button("Review together")).toBeVisible();
  await inspect(black, "game over");
  await white.button(/^Rematch/).click();
  await expect(black.button("Accept")).toBeVisible();
  await inspect(black, "offered");
  await server.kill();
  await expect(black.banners).toContainText("Connection lost");
  await inspect(black, "disconnected");
});

for (const language of ["en", "vi", "ko"]) {
  test(`the table never scrolls and its board never moves, in ${language}`, async ({ game }) => {
    const { black, white } = await game({ size: 19 });
    await black.page.getByLabel("Language").selectOption(language);
    await expect(black.page.locator("html")).toHaveAttribute("lang", language);
    const measure = async () => {
      const boards = [];
      for (const size of WINDOWS) {
        await resize(black.page, size);
        const scroll = await black.page
          .locator("html")
          .evaluate((root) => ({ width: root.scrollWidth, height: root.scrollHeight }));
        expect(scroll).toEqual(size);
        expect.soft(await black.page.evaluate(overflowing), `${size.width}×${size.height}`).toEqual([]);
        boards.push(await black.board.boundingBox());
      }
      return boards;
    };

    await white.place("A1");
    await black.sees("J10", "A1");
    const boards = await measure();
    for (const [index, { width, height }] of WINDOWS.entries()) {
      expect(boards[index].width, `${width}×${height}`).toBeGreaterThan(
        Math.min(width, height) * (width === 320 ? 0.8 : 0.9),
      );
    }
    await white.resign();
    await expect(black.page.locator(".next-game")).toBeVisible();
    expect(await measure()).toEqual(boards);
    await white.button(/^Swap/).click();
    await expect(black.page.locator(".next-game")).toHaveAttribute("data-offered", "true");
    expect(await measure()).toEqual(boards);
  });
}
