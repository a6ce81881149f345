import { expect, test } from "./support/fixtures";
import { Person, playTurns } from "./support/person";

const stonesPlaced = (view) => view.game.events.filter(({ type }) => type === "placed").length;

test("the game goes on after kill -9, with no reload", async ({ game, server }) => {
  const { black, white } = await game();
  await playTurns(white, black, "A1 F5");
  await white.place("A2");
  let loads = 0;
  for (const { page } of [black, white]) page.on("load", () => loads++);

  await server.kill();
  await expect(black.banners).toHaveText("Connection lost. Reconnecting…");
  await white.button("Done").click();
  await expect(white.status).toHaveText("Your move will be sent when the connection is back.");
  await server.start();

  await black.turn("G5");
  await playTurns(white, black, "A3 H5 B1");
  await black.place("I5");
  await expect(white.status).toContainText("You lost");
  expect(loads).toBe(0);
});

test("offline, a second stone cannot be put down; the return is said", async ({ game, network, server }) => {
  const { black, white, room } = await game({ network });
  network.cut();
  await expect(white.banners).toContainText("Connection lost");
  await white.click("A1");
  await white.click("B2");
  await expect(white.marked("pending")).toHaveCount(1);
  await white.sees("E5", "");
  network.restore();
  await black.sees("E5", "A1");
  await white.done();
  expect(stonesPlaced(await server.view(room))).toBe(2);

  network.cut();
  await expect(white.banners).toContainText("Connection lost");
  await black.turn("C3");
  network.restore();
  await expect(white.banners).toHaveText("Connected again");
  await white.sees("E5 C3", "A1");
});

test("a move that was stored, but whose answer was lost, is played once", async ({
  game,
  network,
  server,
}) => {
  const { black, white, room } = await game({ network });
  network.loseAnswers();
  await white.click("A1");
  await black.sees("E5", "A1");
  await white.sees("E5", "");
  network.cut();
  network.restore();
  await expect(white.banners).toHaveText("Connected again");
  await white.sees("E5", "A1");
  await expect(white.marked("pending")).toHaveCount(0);
  expect(stonesPlaced(await server.view(room))).toBe(2);
});

test("a move sent into a dead socket is resent, while the server still holds the old one", async ({
  game,
  network,
}) => {
  const { black, white } = await game({ network });
  network.freeze();
  await white.click("A1");
  await expect(white.marked("pending")).toHaveCount(1);
  await black.sees("E5", "A1");
  await white.done();
});

test("an idle page finds out by itself that its socket is dead", async ({ game, network }) => {
  const { black, white } = await game({ network });
  await white.turn("A1");
  network.freeze();
  await black.turn("B2");
  await white.sees("E5 B2", "A1");
});

test("two tabs share a seat, and closing one does not show the player as away", async ({
  game,
  server,
  person,
}) => {
  const { black, white, room } = await game();
  const second = new Person(await white.page.context().newPage());
  await second.page.goto(white.page.url());
  await second.place("A1");
  await white.done();
  await second.page.close();

  // A watcher's arrival is told after the closing, so the presence that Black then has is current.
  const watcher = await person();
  await watcher.page.goto(`${server.url}/r/${room}`);
  await expect(black.page.getByText("1 watching")).toBeAttached();
  await expect(black.card(1)).toContainText("Online");
  await white.page.close();
  await expect(black.card(1)).toContainText("Away");
});

test("an unreachable server is not taken for a missing game", async ({ server, person }) => {
  const black = await person();
  await black.create(server.url);
  await black.page.getByRole("link", { name: "Tengen" }).click();
  await expect(black.page.getByRole("link", { name: /Open invite/ })).toBeVisible();
  await server.kill();
  await black.button("Play a friend").click();
  await expect(black.page.getByRole("alert")).toHaveText(
    "The server does not answer. Check your connection and try again.",
  );
  await black.page.getByRole("link", { name: /Open invite/ }).click();
  await expect(black.heading).toHaveText("The server does not answer. Still trying…");
  await server.start();
  await expect(black.heading).toHaveText("Invite a friend");
});

test("a server of another protocol brings an offer to reload", async ({ game }) => {
  const { white } = await game();
  let newer = true;
  await white.page.routeWebSocket(/\/ws$/, (page) => {
    page.connectToServer().onMessage((text) => {
      const message = JSON.parse(String(text));
      if (newer && message.type === "welcome") message.protocol++;
      page.send(JSON.stringify(message));
    });
  });
  await white.page.reload();
  await expect(white.banners).toContainText("Tengen has been updated");
  newer = false;
  await white.button("Reload").click();
  await white.turn("A1");
});
