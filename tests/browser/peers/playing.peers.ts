import { inspect } from "../support/inspect";
import { playTurns } from "../support/person";
import { Builder } from "../support/setupForm";
import { secondsOn } from "../support/table";
import { expect, meet, type Peer, test } from "./world";

async function typeId(person: Peer, id: string) {
  await person.page.getByLabel("Or type your friend’s id").fill(id);
  await person.button("Connect").click();
}

test("a friend types the id, a third is told that it is taken, and either starts", async ({ peer }) => {
  const [ada, bo, cy] = await Promise.all([peer({ name: "Ada" }), peer(), peer()]);
  const link = await ada.invite();
  const id = await ada.page.locator(".peer-id strong").innerText();
  await inspect(ada, "the invitation");
  await typeId(ada, id);
  await expect(ada.page.getByRole("alert")).toContainText("That is your own id");

  await bo.invite();
  await typeId(bo, "12345");
  await expect(bo.page.getByRole("alert")).toContainText("An id has 10 letters and digits");
  await typeId(bo, "00000-00000");
  await expect(bo.heading).toHaveText("Nobody is waiting under that id");
  await typeId(bo, ` ${id.toLowerCase()} `);
  await Promise.all([ada, bo].map((one) => one.isConnected("Direct")));
  await expect(bo.heading).toHaveText("Play with Ada");
  await inspect(bo, "the start");

  await cy.open(link);
  await expect(cy.heading).toHaveText("This game is taken");
  await cy.page.getByRole("link", { name: "Get a new id" }).click();
  expect(await cy.link("Invite link")).not.toBe(link);
  expect(await cy.page.evaluate(() => Object.keys(localStorage).join())).not.toContain(id.replace("-", ""));

  await bo.button("Change your name").click();
  await bo.page.getByRole("dialog").getByLabel("Your name").fill("<b>Bo</b>");
  await bo.dialogButton("Save").click();
  await expect(ada.heading).toHaveText("Play with <b>Bo</b>");
  await bo.button(/^Swap & new/).click();
  await playTurns(bo, ada, "A1 B2");
  await expect(ada.card(1)).toContainText("White");
  await inspect(ada, "the table");
});

test("a reload on each side, and on both, resumes the game with its chat and a move on its way", async ({
  peer,
}) => {
  const [ada, bo] = await Promise.all([peer({ name: "Ada" }), peer({ name: "Bo" })]);
  const link = await meet(ada, bo);
  await ada.say("Hello");
  await bo.place("A1");
  await bo.page.reload();
  await bo.done();
  await ada.place("B2");
  await ada.page.reload();
  await ada.done();
  await expect(bo.status).toHaveAttribute("data-calls", "true");

  await ada.page.goto("about:blank");
  await expect(bo.card(0)).toContainText("Away");
  await bo.click("A2");
  await bo.page.reload();
  await expect(bo.marked("pending")).toHaveCount(1);
  await bo.click("A9");

  // The list of games to go on with leads back, without the link.
  await ada.invite();
  await ada.page.getByRole("link", { name: /^Bo/ }).click();
  await expect(ada.page).toHaveURL(link);
  await bo.sees("E5 B2", "A1 A2");
  await Promise.all([ada, bo].map(({ page }) => page.reload()));
  await bo.done();
  await ada.turn("B3");
  for (const one of [ada, bo]) {
    await one.isConnected("Direct");
    await one.sees("E5 B2 B3", "A1 A2");
    await expect(one.chat).toHaveText(["Ada Hello"]);
  }
});

test("a game that is on is listed at home, and who leaves for good resigns it", async ({ peer }) => {
  const [ada, bo] = await Promise.all([peer({ name: "Ada" }), peer({ name: "Bo" })]);
  await meet(ada, bo);
  await playTurns(bo, ada, "A1 B2");
  await bo.page.getByRole("link", { name: "Tengen" }).click();
  await bo.page.locator(".your-games").getByRole("link", { name: /Ada/ }).click();
  await bo.button(/Direct/).click();
  await bo.dialogButton("Leave for good").click();
  await bo.dialogButton("Leave for good").click();
  await expect(ada.status).toContainText("You won");
  await expect(bo.page.locator(".your-games")).toContainText("No games yet");
});

test("Go on a sphere is played between peers, who draw each round's lot together", async ({ peer }) => {
  const [ada, bo] = await Promise.all([peer(), peer()]);
  await bo.open(await ada.invite());
  await bo.isConnected("Direct");
  await bo.button("Options").click();
  await new Builder(bo.page).pick("Go");
  await bo.button("Intrigue").click();
  await bo.dialogButton("Save").click();
  await expect(ada.page.locator(".lobby-facts")).toContainText("Player treason");
  await ada.button(/^New game/).click();
  for (const [turn, { page, status }] of [ada, bo, ada, bo].entries()) {
    await expect(status).toHaveAttribute("data-calls", "true");
    await page.keyboard.type(`${20 * turn + 1}\n`, { delay: 50 });
    await expect(page.locator(".move-list .turn")).toHaveCount(turn + 1);
  }
  await expect(ada.status).toHaveAttribute("data-calls", "true");
  await expect(bo.page.locator(".go-points")).toHaveText(
    await ada.page.locator(".go-points").allInnerTexts(),
  );
});

test("a second tab takes the game over, and the first can take it back", async ({ peer }) => {
  const [ada, bo] = await Promise.all([peer(), peer()]);
  const link = await meet(ada, bo);
  const second = await bo.inAnotherTab();
  await second.open(link);
  await expect(bo.heading).toHaveText("This game is open in another tab");
  await playTurns(second, ada, "A1 B2");
  await bo.button("Continue here").click();
  await expect(second.heading).toHaveText("This game is open in another tab");
  await playTurns(bo, ada, "A2 B3");
  await bo.sees("E5 B2 B3", "A1 A2");
});

test("a window closes by itself, a break stops the clocks, and time can run out", async ({ peer }) => {
  const [ada, bo] = await Promise.all([peer(), peer()]);
  await bo.open(await ada.invite());
  await bo.button("Options").click();
  await new Builder(bo.page).pick("Timed", "Per move");
  await bo.page.getByLabel("Seconds to capture").fill("1");
  await bo.page.getByLabel("Seconds per move").fill("10");
  await bo.dialogButton("Save").click();
  await expect(ada.page.locator(".lobby-facts")).toContainText("10 s");
  await ada.button("Draw lots").click();
  await Promise.all([ada, bo].map((one) => one.sees("E5", "")));
  const adaIsBlack = (await ada.card(0).innerText()).includes("Black");
  const [black, white] = adaIsBlack ? [ada, bo] : [bo, ada];
  await white.place("A1");
  await black.place("B2");
  await expect(white.status).toHaveAttribute("data-calls", "true");

  const link = black.page.url();
  await black.page.goto("about:blank");
  await expect(white.banners).toContainText("The clocks have stopped");
  await expect(white.page.locator("[role=timer][data-running=true]")).toHaveCount(0);
  expect(await secondsOn(white, adaIsBlack ? 1 : 0)).toBeLessThanOrEqual(10);
  await black.open(link);
  await expect(white.page.locator("[role=timer][data-running=true]")).toHaveCount(1);
  await expect(white.status).toContainText("You lost");
  await expect(black.status).toContainText("You won");
});

test("a finished game is saved in both browsers, and reaches the archive only by an upload", async ({
  server,
  peer,
}) => {
  const [ada, bo] = await Promise.all([peer({ name: "Ada" }), peer({ name: "Bo" })]);
  await meet(ada, bo);
  await playTurns(bo, ada, "A1 B2");
  await bo.resign();
  await ada.button("Upload").click();
  await inspect(ada, "the upload");
  await ada.dialogButton("Upload").click();
  const address = await ada.page.getByRole("link", { name: "Open the game" }).getAttribute("href");
  await ada.page.goto(ada.site + address);
  await expect(ada.page.locator(".facts")).toContainText("Unverified. It was played peer to peer");
  await ada.page.goto(`${ada.site}/my-games`);
  await expect(ada.page.locator(".card-row")).toHaveText([/Ada.*Bo.*Private.*Unverified/]);
  expect((await (await fetch(`${server.url}/api/games`)).json()).games).toEqual([]);

  await bo.sign.click();
  await inspect(bo, "the connection");
  await bo.dialogButton("Leave for good").click();
  await bo.dialogButton("Leave for good").click();
  await expect(bo.button("Play a friend")).toBeVisible();
  expect(
    await bo.page.evaluate(() => Object.keys(localStorage).filter((key) => /peer\.|chat\./.test(key))),
  ).toEqual([]);
  await bo.page.goto(`${bo.site}/my-games`);
  await expect(bo.page.getByText("No games yet")).toBeVisible();
  await bo.page.goto(`${bo.site}/local`);
  await bo.button("Games").click();
  await expect(bo.page.locator(".card-row")).toHaveText([/Ada.*Bo.*3 moves/]);
  await bo.page.locator(".card-row").getByRole("button").click();
  await bo.page.getByRole("menuitem", { name: "Upload to the archive" }).click();
  await bo.button("Upload").click();
  await expect(bo.page.getByText("It is in My games now")).toBeVisible();
});

for (const cheat of ["creator", "friend"]) {
  test(`an illegal move from the ${cheat}'s page stops the game`, async ({ peer }) => {
    const [ada, bo] = await Promise.all([peer(), peer()]);
    await meet(ada, bo);
    await playTurns(bo, ada, cheat === "creator" ? "A1 B2 A2" : "A1 B2");
    const [liar, honest] = cheat === "creator" ? [ada, bo] : [bo, ada];
    // A9 becomes the centre, which is taken.
    await liar.page.evaluate(() => {
      window.seen.tamper = (text) => text.replace(/(at\\+":)0\b/, "$140");
    });
    await expect(liar.status).toHaveAttribute("data-calls", "true");
    await liar.click("A9");
    await expect(honest.page.getByRole("alert")).toContainText("tried something that the rules do not allow");
    await expect(liar.page.getByRole("alert")).toContainText("The other page has stopped the game");
    await honest.page.reload();
    await expect(honest.heading).toHaveText("The game has been stopped");
    await inspect(honest, "the stop");
    await honest.page.getByRole("link", { name: "Review" }).click();
    await honest.sees("E5 B2", cheat === "creator" ? "A1 A2" : "A1");
  });
}

test("rubbish of any kind stops the game, and signals that mean nothing do not", async ({ peer }) => {
  const [ada, bo] = await Promise.all([peer(), peer()]);
  const rubbish = [
    () => window.seen.channel.send("{not json"),
    () => window.seen.channel.send(new Uint8Array(9)),
    () => window.seen.channel.send(JSON.stringify({ letter: '{"protocol":1,"items":"x"}' })),
    () => window.seen.channel.send(JSON.stringify({ later: "x".repeat(40_000) })),
  ];
  for (const send of rubbish) {
    await meet(ada, bo);
    await bo.page.evaluate(() => {
      for (const frame of [{ later: 1 }, { call: "x" }, { call: '{"call":"a","is":"rtc"}' }])
        window.seen.channel.send(JSON.stringify(frame));
      window.seen.socket.send(JSON.stringify({ type: "signal", data: '{"rtc":{"line":1}}' }));
    });
    await bo.turn("A1");
    await bo.page.evaluate(send);
    await expect(ada.page.getByRole("alert")).toContainText("sent something that is not part of a game");
  }
});

test.describe(() => {
  test.use({ flags: [["--room-password", "sesame", "--base-path", "/club"], { scope: "test" }] });

  test("under a sub-path and a password, only the one who invites needs it", async ({ peer }) => {
    const [ada, bo] = await Promise.all([peer(), peer()]);
    await Promise.all([ada, bo].map(({ page, site }) => page.goto(`${site}/club/peer`)));
    await ada.page.getByRole("dialog").getByLabel("Password").fill("sesame");
    await ada.page.keyboard.press("Enter");
    const link = await ada.link("Invite link");
    expect(link).toContain("/club/p/");
    await bo.dialogButton("Cancel").click();
    await typeId(bo, link);
    await Promise.all([ada, bo].map((one) => one.isConnected("Direct")));
  });
});
