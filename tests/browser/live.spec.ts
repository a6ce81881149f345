import { expect, test } from "./support/fixtures";
import { inspect } from "./support/inspect";

test("a listed room is joined from the live page, where its board then moves", async ({
  server,
  person,
  network,
}) => {
  const [host, guest, visitor] = await Promise.all([person(), person(), person()]);
  const { page } = visitor;
  const sockets: string[] = [];
  page.on("websocket", (socket) => sockets.push(new URL(socket.url()).pathname));
  await page.goto(`${network.url}/live`);
  await host.create(server.url, { name: "<b>Ada</b>" });
  await expect(page.getByRole("heading", { name: "No public games right now" })).toBeVisible();
  await inspect(visitor, "no live games");
  await host.button("List publicly").click();
  await expect(host.page.locator(".listing")).toContainText("anyone can watch or take a free seat");
  await expect(page.locator(".waiting-card")).toHaveText(/<b>Ada<\/b>Omok 9×9 · No clockJoin$/);

  await guest.page.goto(server.url);
  await guest.page.getByRole("link", { name: /Ada.*Join/ }).click();
  await expect(guest.heading).toHaveText("<b>Ada</b> is looking for an opponent");
  await guest.page.getByLabel("Your name").fill("Bo");
  await guest.button("Join the game").click();
  await guest.turn("A1");
  const stones = page.locator(".live-card .board-stones > *");
  await expect(stones).toHaveCount(2);
  await expect(page.locator(".waiting-card")).toHaveCount(0);
  expect(sockets).toEqual(["/api/live/ws"]);

  network.cut();
  await expect(page.getByText("Connection lost")).toBeVisible();
  await host.turn("B2");
  network.restore();
  await expect(stones).toHaveCount(3);
  await expect(page.getByText("Connection lost")).toHaveCount(0);

  const board = { kind: "grid", size: 9, walls: [0, 1], portals: [[20, 60]], torus: true };
  const bent = await server.post("rooms", { game: { rules: "freestyle", board }, visibility: "public" });
  await host.page.goto(`${server.url}/r/${bent.room}#seat=${bent.token}`);
  await host.button("Continue here").click();
  await expect(page.locator(".waiting-card")).toContainText(
    "Freestyle 9×9 · 2 walls · 1 portal pair · Torus",
  );
  await inspect(visitor, "live games");
  await guest.button("Share").click();
  await guest.page.getByRole("radio", { name: "Unlisted" }).click();
  await expect(page.locator(".live-card")).toHaveCount(0);

  // The seat goes to someone else while this visitor's request is on its way.
  await page.locator(".waiting-card a").click();
  await page.route("**/seats", async (route) => {
    await server.post(`rooms/${bent.room}/seats`, {});
    await route.continue();
  });
  await visitor.button("Join the game").click();
  await expect(visitor.banners).toContainText("no open seat now");
  await expect(visitor.status).toContainText("Black to move");
});

test("the top game is followed to its end, and then the next one", async ({ server, person }) => {
  const viewer = await person();
  await viewer.page.goto(`${server.url}/live/top`);
  await expect(viewer.heading).toHaveText("No public games right now");
  const start = async (name: string) => {
    const player = await person();
    const { room, invite } = await server.post("rooms", { game: { rules: "omok" }, visibility: "public" });
    await player.join(`${server.url}/r/${room}#invite=${invite}`, name);
    return player;
  };
  const ada = await start("Ada");
  await expect(viewer.heading).toContainText("Ada");
  await inspect(viewer, "the top game");

  const bo = await start("Bo");
  const crowd = await person();
  await crowd.page.goto(bo.page.url());
  await (await crowd.page.context().newPage()).goto(bo.page.url());
  const top = async () => (await (await fetch(`${server.url}/api/live`)).json()).playing[0];
  await expect.poll(top).toBe(bo.room);
  await ada.turn("A1");
  await viewer.sees("J10", "A1");

  await ada.resign();
  await expect(viewer.banners).toContainText("The next top game follows in a moment.");
  await expect(viewer.heading).toContainText("Bo");
  await expect(viewer.page).toHaveURL(`${server.url}/live/top`);
  await viewer.button("Stay at this table").click();
  await expect(viewer.page).toHaveURL(bo.page.url());
});

test("a page whose code cannot be fetched says so, and a reload mends it", async ({ server, person }) => {
  const visitor = await person();
  await visitor.page.goto(server.url);
  await visitor.page.route("**/LiveScreen-*.js", (route) => route.abort(), { times: 1 });
  await visitor.page.getByRole("link", { name: "Live games" }).click();
  await expect(visitor.heading).toHaveText("This page could not be loaded");
  await visitor.button("Reload").click();
  await expect(visitor.heading).toHaveText("Live games");
});
