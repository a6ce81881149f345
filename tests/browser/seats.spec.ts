import { expect, test } from "./support/fixtures";
import { Person } from "./support/person";

test("opening an invite changes nothing, hides its secret, and outlives a reload", async ({
  server,
  person,
}) => {
  const [host, preview, friend] = await Promise.all([person(), person(), person()]);
  const invite = await host.create(server.url, { colour: "White", size: 5 });
  await preview.page.goto(invite);
  await expect(preview.heading).toHaveText("You are invited to play");
  await friend.page.goto(invite);
  await expect(friend.page).toHaveURL(`${server.url}/r/${host.room}`);
  await friend.page.reload();
  await expect(friend.page.locator(".lobby-facts li")).toHaveText(["Omok 5×5", "No clock", "You play Black"]);
  expect((await server.view(host.room)).taken).toEqual([true, false]);

  await friend.button("Join the game").dblclick();
  await host.turn("A1");
  await friend.sees("C3", "A1");
  await expect(friend.status).toContainText("Your turn");
  // Neither player has a name, and yet both seats count as taken.
  await expect(preview.heading).toHaveText("This invite has been used");
  await preview.button("Watch").click();
  await expect(preview.page.locator(".player-name")).toHaveText(["Player 1", "Player 2"]);
  await preview.click("B2");
  await expect(preview.status).toHaveText("Black to move.");
  await preview.sees("C3", "A1");
});

test("a creator who opens their own invite keeps one seat", async ({ server, person }) => {
  const host = await person();
  const invite = await host.create(server.url);
  await host.page.goto(invite);
  await expect(host.page.getByText("That is your own invite")).toBeVisible();
  await expect(host.button("Join the game")).toHaveCount(0);
  expect(await host.link("Invite link")).toBe(invite);
});

test("joining in one tab seats the other tab too", async ({ server, person }) => {
  const [host, friend] = await Promise.all([person(), person()]);
  const invite = await host.create(server.url);
  const other = new Person(await friend.page.context().newPage());
  await other.page.goto(invite);
  await expect(other.button("Join the game")).toBeVisible();
  await friend.join(invite);
  await other.turn("A1");
  await friend.sees("E5", "A1");
});

test("an invite that lost its fragment, or a part of it, says what to do", async ({ server, person }) => {
  const [host, friend] = await Promise.all([person(), person()]);
  const invite = await host.create(server.url);
  await friend.page.goto(invite.split("#")[0]);
  await expect(friend.page.getByText("Open the original invite link again")).toBeVisible();
  await friend.page.goto(invite.slice(0, -3));
  await friend.button("Join the game").click();
  await expect(friend.page.getByRole("alert")).toHaveText(
    "This invite link is not valid. Ask your friend to send it again.",
  );
  await friend.join(invite);
  await friend.turn("A1");
});

test("the private link continues on another device, once a button is pressed", async ({ game, person }) => {
  const { black, white } = await game();
  const phone = await person();
  await phone.page.goto(await white.privateLink());
  await expect(phone.heading).toHaveText("Continue on this device");
  expect(phone.page.url()).not.toContain("#");
  await phone.button("Continue here").click();
  await phone.place("A1");
  await white.done();
  await black.sees("E5", "A1");
  await phone.page.getByRole("link", { name: "Tengen" }).click();
  await expect(phone.page.getByRole("link", { name: /Against Ada/ })).toContainText("Opponent’s turn");
});

test("the private link of a waiting room brings the invite along", async ({ server, person }) => {
  const [host, phone] = await Promise.all([person(), person()]);
  const invite = await host.create(server.url);
  await phone.page.goto(await host.privateLink());
  await phone.button("Continue here").click();
  expect(await phone.link("Invite link")).toBe(invite);
});

test("a seat is asked back, refused, asked again and given", async ({ game, person }) => {
  const { black, white: chatApp, invite } = await game();
  const browser = await person();
  await browser.page.goto(invite);
  await browser.button("Ask for my seat back").click();
  await expect(browser.heading).toHaveText("Waiting for your opponent’s approval");
  await expect(black.banners).toContainText("Your opponent is still connected");
  await black.button("Refuse").click();
  await expect(browser.banners).toHaveText("Your opponent did not give the seat back.");

  await browser.button("Ask for my seat back").click();
  await expect(browser.heading).toHaveText("Waiting for your opponent’s approval");
  await browser.page.reload();
  await expect(browser.heading).toHaveText("Waiting for your opponent’s approval");
  await black.button("Give the seat").click();
  await browser.turn("A1");
  await black.sees("E5", "A1");
  await expect(black.banners).toBeEmpty();
  await expect(chatApp.banners).toContainText("Your seat has moved to another browser");
  await chatApp.button("Watch").click();
  await expect(chatApp.status).toHaveText("Black to move.");
});

test("a dead token is explained and forgotten, and its holder watches", async ({ game, person, server }) => {
  const { room } = await game();
  const stranger = await person();
  await stranger.page.goto(server.url);
  await stranger.page.evaluate((key) => localStorage.setItem(key, '{"token":"dead"}'), `tengen.room.${room}`);
  await stranger.page.goto(`${server.url}/r/${room}`);
  await expect(stranger.banners).toContainText("The key to that seat no longer works");
  await expect(stranger.status).toHaveText("White to move.");
  await stranger.page.reload();
  await expect(stranger.page.getByText("To play, open your invite link")).toBeVisible();
  await expect(stranger.banners).toBeEmpty();
});

test("a private room opens only with one of its secrets", async ({ server, person }) => {
  const { room, token, invite } = await server.post("rooms", {
    game: { rules: "omok" },
    visibility: "private",
  });
  const [friend, host] = await Promise.all([person(), person()]);
  await friend.page.goto(`${server.url}/r/${room}`);
  await expect(friend.heading).toHaveText("This game is private");
  await friend.join(`${server.url}/r/${room}#invite=${invite}`);
  await friend.turn("A1");
  await host.page.goto(`${server.url}/r/${room}#seat=${token}`);
  await host.button("Continue here").click();
  await host.turn("B2");
});

test("an unknown room and an unknown page lead home", async ({ server, person }) => {
  const visitor = await person();
  await visitor.page.goto(`${server.url}/r/nowhere`);
  await expect(visitor.heading).toHaveText("Game not found");
  await visitor.page.goto(`${server.url}/no/such/page`);
  await expect(visitor.heading).toHaveText("Page not found");
  await visitor.page.getByRole("link", { name: "Go to the home page" }).click();
  await expect(visitor.button("Play a friend")).toBeVisible();
  await visitor.page.goBack();
  await expect(visitor.heading).toHaveText("Page not found");
});
