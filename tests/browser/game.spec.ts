import { expect, test } from "./support/fixtures";
import { playTurns, reachTwoDeadPairs } from "./support/person";

test("a whole game, watched, through two captures, a dropped connection and a reload", async ({
  server,
  network,
  person,
}) => {
  const [black, white, watcher] = await Promise.all([
    person({ reducedMotion: "no-preference" }),
    person(),
    person(),
  ]);
  await black.page.goto(server.url);
  await black.button("Play a friend").click();
  const invite = await black.link("Invite link");
  await watcher.page.goto(await black.link("Watch link"));
  await expect(watcher.heading).toHaveText("This game has not started yet");
  await white.join(invite.replace(server.url, network.url), "Bo");
  const everyoneSees = (...stones: [string, string]) =>
    Promise.all([black, white, watcher].map((one) => one.sees(...stones)));
  await everyoneSees("J10", "");
  await expect(black.page.getByText("1 watching")).toBeAttached();

  await test.step("a capture after the stone", async () => {
    await playTurns(white, black, "K10 A1 L10");
    await black.place("M10");
    await expect(black.status).toHaveText("Remove a ringed pair if you like, then press Done.");
    await expect(white.status).toHaveText("Your opponent has placed a stone and may still remove pairs.");
    await expect(watcher.board.locator(".mark-pair")).toHaveCount(1);
    await black.hover("K10");
    await expect(black.board.locator("[data-look=doomed]")).toHaveCount(2);
    await black.click("K10");
    await everyoneSees("J10 A1 M10", "");
    await black.done();
  });

  await test.step("a dead pair stays until it is taken, before a stone on a freed point", async () => {
    await playTurns(white, black, "K10 K11 L10");
    await expect(black.status).toContainText("You may remove a ringed pair");
    await everyoneSees("J10 A1 M10 K11", "K10 L10");
    await black.click("L10");
    await black.sees("J10 A1 M10 K11", "");
    await black.turn("K10");
    await expect(watcher.card(0)).toContainText("4 taken");
  });

  await test.step("a move made during an outage is played once", async () => {
    await white.sees("J10 A1 M10 K11 K10", "");
    await expect(white.status).toContainText("Your turn");
    network.cut();
    await expect(white.banners).toHaveText("Connection lost. Reconnecting…");
    await expect(black.card(1)).toContainText("Away");
    await white.click("C3");
    await expect(white.marked("pending")).toHaveCount(1);
    network.restore();
    await everyoneSees("J10 A1 M10 K11 K10", "C3");
    await expect(black.card(1)).toContainText("Online");
  });

  await test.step("a reload in mid-turn", async () => {
    await white.page.reload();
    await white.done();
  });

  await black.turn("L10");
  await white.turn("C5");
  await black.place("N10");
  await expect(black.status).toHaveText("You wonFive in a row");
  await expect(white.status).toContainText("You lost");
  await expect(watcher.status).toContainText("Black won");
  await expect(watcher.board.locator(".mark-win circle")).toHaveCount(5);
  await everyoneSees("J10 A1 M10 K11 K10 L10 N10", "C3 C5");

  await watcher.button("First move").click();
  await watcher.sees("J10", "");
  await watcher.button("Black plays M10.").click();
  await watcher.sees("J10 A1 M10", "K10 L10");
  await watcher.button("Next move").click();
  await watcher.sees("J10 A1 M10", "");
});

test("next games are offered, answered and scored", async ({ game }) => {
  const { black: ada, white: bo } = await game();
  await bo.resign();
  await expect(ada.status).toHaveText("You wonBy resignation");
  await expect(ada.card(0)).toContainText("Games won: 1");
  await expect(bo.page.locator(".next-game .choice")).toHaveText([
    "Rematch You get Black",
    "New game You get White",
    "Swap & new You get Black",
  ]);

  await ada.button(/^New game/).click();
  await bo.button("Decline").click();
  await expect(ada.banners).toHaveText("Your opponent declined.");
  await ada.button(/^Swap & new/).click();
  await expect(bo.page).toHaveTitle(/^● Your opponent offers: Swap & new/);
  await ada.button("Withdraw").click();
  await expect(bo.banners).toHaveText("Your opponent withdrew the offer.");

  await bo.button(/^Rematch/).click();
  await ada.button("Accept").click();
  await expect(ada.card(1)).toContainText("Black");
  await ada.turn("A1");
  await bo.sees("E5", "A1");

  await bo.button("Pass").click();
  await expect(ada.status).toContainText("Your opponent passed");
  await ada.button("Pass").click();
  await expect(bo.status).toHaveText("It’s a tieBoth players passed");
  await expect(bo.page.locator(".player-score")).toHaveText([/Games won: 11 tie/, /Games won: 01 tie/]);
});

test("a stone in two dead pairs asks which", async ({ game }) => {
  const { black, white } = await game();
  await reachTwoDeadPairs(white, black);
  await black.click("F5");
  await black.dialogButton("Cancel").click();
  await black.click("F5");
  await black.dialogButton("F5–F4").hover();
  await expect(black.board.locator("[data-look=doomed]")).toHaveCount(2);
  await black.dialogButton("F5–F4").click();
  await white.sees("E5 F6 H5 F3", "G5");
  await expect(black.status).toHaveText("Press Done to end your turn.");
});

test("Auto Done is off at first, is remembered, and waits while there is a pair to remove", async ({
  game,
}) => {
  const { black, white } = await game();
  const auto = black.page.getByRole("switch", { name: "Auto Done" });
  await expect(auto).not.toBeChecked();
  await auto.check();
  await black.page.reload();
  await white.turn("F5");
  await black.place("A1");
  await white.turn("G5");
  await black.place("H5");
  await expect(black.status).toContainText("Remove a ringed pair");
  await black.click("G5");
  await expect(white.status).toContainText("Your turn");
  await white.sees("E5 A1 H5", "");
});

test("looking back does not jump when a move arrives", async ({ game }) => {
  const { black, white } = await game();
  await playTurns(white, black, "A1 B2");
  await black.button("Previous move").click();
  await white.turn("C3");
  await expect(black.status).toContainText("Move 2 of 4");
  await black.sees("E5", "A1");
  await black.click("H8");
  await black.button("Back to live").click();
  await expect(black.status).toHaveText("Your turn. Place a stone.");
  await black.sees("E5 B2", "A1 C3");
});

test("refusals are worded plainly, and reach nobody else", async ({ game, server }) => {
  const { black, white, room } = await game();
  await black.click("A1");
  await expect(black.banners).toHaveText("It is not your turn yet.");
  await white.click("E5");
  await expect(white.banners).toHaveText("There is already a stone there.");
  await white.place("F5");
  await white.click("A1");
  await expect(white.banners).toHaveText("You have placed your stone. Press Done to end your turn.");
  await white.done();
  await black.turn("H5");
  await white.place("G5");
  const before = await server.view(room);
  await white.click("G5");
  await expect(white.banners).toHaveText("You cannot remove your own stones.");
  await white.page.keyboard.type("/e5 f5\n");
  await expect(white.banners).toHaveText("Those stones are not a dead pair.");
  expect(await server.view(room)).toEqual(before);
  await expect(black.banners).toBeEmpty();
});

test("the tab's title and icon call the player whose turn it is", async ({ game }) => {
  const { black, white } = await game();
  const icon = () => black.page.locator("link[rel=icon]").getAttribute("href");
  await expect(white.page).toHaveTitle("● Your turn · Tengen");
  await expect(black.page).toHaveTitle("Ada – Bo · Tengen");
  const quiet = await icon();
  await white.turn("A1");
  await expect(black.page).toHaveTitle("● Your turn · Tengen");
  expect(await icon()).not.toBe(quiet);
});

test("names that look like HTML stay text", async ({ server, person }) => {
  const name = `<img src=x onerror=alert(1)><b>"&amp;`;
  const [black, white] = await Promise.all([person(), person()]);
  const invite = await black.create(server.url, { name });
  await white.page.goto(invite);
  await expect(white.heading).toHaveText(`${name} invites you to play`);
  await white.join(invite);
  await expect(white.card(0).locator(".player-name")).toHaveText(name);
  await white.button(/Change your name/).click();
  await white.page.getByLabel("Your name", { exact: true }).fill("</title><i>Bo");
  await white.button("Save").click();
  await expect(black.card(1).locator(".player-name")).toHaveText("</title><i>Bo");
  await white.page.getByRole("link", { name: "Tengen" }).click();
  await expect(white.page.getByRole("heading", { level: 3, name: /^Against/ })).toHaveText(`Against ${name}`);
  for (const { page } of [black, white]) await expect(page.locator("main img, main i")).toHaveCount(0);
});
