import { expect, PHONE, test } from "./support/fixtures";
import { playTurns, reachTwoDeadPairs } from "./support/person";

test("on touch a tap previews and a second confirms; Pass asks first", async ({ game }) => {
  const { black, white } = await game({ white: PHONE });
  await white.tap("A1");
  await white.tap("D5");
  await expect(white.status).toHaveText("Tap D5 again to place your stone.");
  await expect(white.board.locator(".mark-crosshair")).toHaveCount(1);
  await white.tap("D5");
  await black.sees("E5", "D5");
  await expect(white.button("Done")).toBeEnabled();
  await white.button("Done").tap();

  await black.turn("F5");
  await expect(white.status).toContainText("Your turn");
  await white.tap("G5");
  await white.button("Place G5").tap();
  await expect(white.status).toContainText("Remove a ringed pair");
  await white.tap("E5");
  await expect(white.status).toHaveText("Tap again to remove E5–F5.");
  await white.tap("F5");
  await white.sees("", "D5 G5");
  await white.button("Done").tap();

  await black.turn("A9");
  await white.button("Pass").tap();
  await white.dialogButton("Cancel").tap();
  await white.button("Pass").tap();
  await white.dialogButton("Pass").tap();
  await expect(black.status).toContainText("Your opponent passed");
});

test("a tap outside a dialog closes it, and presses nothing beneath", async ({ game }) => {
  const { white } = await game({ white: PHONE });
  await white.tap("A1");
  const confirm = await white.button("Place A1").boundingBox();
  await white.button("Resign").tap();
  await white.page.touchscreen.tap(confirm.x + confirm.width / 2, confirm.y + confirm.height / 2);
  await expect(white.page.getByRole("dialog")).toHaveCount(0);
  await white.tap("B2");
  await white.button("Place B2").tap();
  await white.sees("E5", "B2");
});

test("a drag never places, by finger or by mouse", async ({ game }) => {
  const { black, white } = await game({ white: PHONE });
  await white.tap("C3");
  const [x, y] = await white.spot("C3");
  const screen = await white.page.context().newCDPSession(white.page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + 60, y }] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y }] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await white.tap("G7");
  await white.button("Place G7").tap();
  await white.done();

  await expect(black.status).toContainText("Your turn");
  await black.hover("A1");
  await expect(black.marked("ghost")).toHaveCount(1);
  await black.page.mouse.down();
  await black.hover("B2");
  await black.page.mouse.up();
  await black.place("H1");
  await white.sees("E5 H1", "G7");
});

test("a game can be started and played from the keyboard alone, and is read aloud", async ({
  server,
  person,
}) => {
  const [black, white] = await Promise.all([person(), person()]);
  const { keyboard } = black.page;
  const log = black.page.getByRole("log");
  const tabTo = async (target) => {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 30; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  };
  const doneWith = async (key) => {
    await expect(black.button("Done")).toBeEnabled();
    await keyboard.press(key);
  };

  await black.page.goto(server.url);
  await tabTo(black.page.getByText("Options"));
  await keyboard.press("Enter");
  await tabTo(black.page.getByLabel("Clock"));
  await keyboard.press("End");
  await black.button("Play a friend").focus();
  await keyboard.press("Enter");
  const invite = await black.link("Invite link");
  await tabTo(black.button("Copy").first());
  await black.page.evaluate(() => {
    const note = () => {
      window.wasAway ||= /away/i.test(document.body.textContent);
    };
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await white.join(invite);
  await expect(log).toContainText("You play Black.");
  await expect(white.page.getByRole("log")).toContainText("You play White.Your turn. Place a stone.");
  await expect(black.board).toBeFocused();
  expect(await black.page.evaluate(() => window.wasAway)).toBe(false);
  await keyboard.press("t");
  await expect(log).toContainText(/Black: 30 min.*\. White: (29|30) min/);
  await keyboard.press("Tab");
  await white.turn("K10");
  await expect(log).toContainText("White plays K10.");
  await expect(black.status).toContainText("Your turn");

  await tabTo(black.board);
  await expect(log).toContainText("K10, White");
  await keyboard.press("ArrowUp");
  await expect(log).toContainText("K11, empty");
  await keyboard.press("Enter");
  await doneWith("Enter");

  await white.turn("L10");
  await expect(black.status).toContainText("Your turn");
  await keyboard.type("/z99\n");
  await expect(black.page.getByRole("alert")).toHaveText(
    "Type a point from A1 to S19, or a number from 1 to 361.",
  );
  await keyboard.press("Escape");
  await keyboard.type("37\n");
  await doneWith("Space");

  await white.turn("A1");
  await expect(black.status).toContainText("Your turn");
  // The same refusal is read out again only if its words are put in the page afresh.
  await keyboard.type("/a1\n");
  const refusal = await black.banners.getByText("already a stone").elementHandle();
  await keyboard.type("/a1\n");
  await refusal.waitForElementState("hidden");
  await expect(black.banners).toContainText("already a stone");
  await keyboard.type("/m10\n");
  await expect(log).toContainText("You may remove: K10–L10.");
  await expect(log).not.toContainText("A1, White");
  await keyboard.press("ArrowLeft");
  await expect(log).toContainText("L10, White, in a dead pair");
  await keyboard.press("Enter");
  await black.sees("J10 K11 G7 M10", "A1");
  await doneWith("Enter");
  await expect(white.status).toContainText("Your turn");

  await keyboard.press("b");
  await expect(log).toContainText("Black: K11, J10, M10, G7. White: A1. Last move: M10.");
  await white.button("Draw").click();
  await white.dialogButton("Offer a draw").click();
  await expect(log).toContainText("Press O to answer.");
  await black.page.getByLabel("Message", { exact: true }).focus();
  await keyboard.press("Escape");
  await expect(black.board).toBeFocused();
  for (const answer of ["Decline", "Accept", "Decline"]) {
    await keyboard.type("o");
    await expect(black.button(answer)).toBeFocused();
  }
  await keyboard.press("Enter");
  await expect(black.board).toBeFocused();

  await tabTo(black.button("Resign"));
  await keyboard.press("Home");
  await keyboard.press("ArrowRight");
  await black.sees("J10", "K10");
  await keyboard.press("End");
  await keyboard.press("Enter");
  await tabTo(black.dialogButton("Resign"));
  await keyboard.press("Enter");
  await expect(white.status).toContainText("You won");
});

test("the pair picker works from the keyboard", async ({ game }) => {
  const { black, white } = await game();
  await reachTwoDeadPairs(white, black);
  await black.page.keyboard.type("/f5\n");
  await expect(black.dialogButton("F5–G5")).toBeFocused();
  await black.page.keyboard.press("ArrowRight");
  await black.page.keyboard.press("Enter");
  await white.sees("E5 F6 H5 F3", "G5");
  await expect(black.board).toBeFocused();
});

test("after a click on the board Enter is Done, whatever had the focus, but a held Enter is not", async ({
  game,
}) => {
  const { black, white } = await game();
  await playTurns(white, black, "A1");
  await black.button("Settings").click();
  await black.page.keyboard.press("Escape");
  await black.place("B2");
  await black.page.keyboard.press("Enter");

  await expect(white.status).toContainText("Your turn");
  await white.page.keyboard.type("/c3");
  await white.page.keyboard.down("Enter");
  await expect(white.button("Done")).toBeEnabled();
  await white.page.keyboard.down("Enter");
  await white.page.keyboard.up("Enter");
  await white.click("D4");
  await expect(white.banners).toContainText("You have placed your stone");
});

test("a point that is typed with no slash keeps its letter, also one that is a shortcut", async ({
  game,
}) => {
  const { black, white } = await game();
  for (const [player, other, point] of [
    [white, black, "H8"],
    [black, white, "B3"],
  ]) {
    await expect(player.status).toContainText("Your turn");
    await player.page.keyboard.type(point.toLowerCase());
    await player.page.keyboard.press("Enter");
    await expect(other.page.getByRole("log")).toContainText(`plays ${point}.`);
    await player.button("Done").click();
  }
});

test("Enter in the name field takes the focus on, to the wait for others and then to the board", async ({
  server,
  person,
}) => {
  const bo = await person();
  async function join(game: object) {
    const { room, invites } = await server.post("rooms", { game });
    await bo.page.goto(`${server.url}/r/${room}#invite=${invites[1]}`);
    await bo.page.getByLabel("Your name").click();
    await bo.page.keyboard.type("Bo\n");
    return () => server.post(`rooms/${room}/seats`, { invite: invites[2] });
  }
  await join({ rules: "omok" });
  await expect(bo.board).toBeFocused();

  const seatThird = await join({ rules: "go", sides: 3, board: { kind: "grid", size: 9 } });
  await expect(bo.page.locator(".lobby-wait")).toBeVisible();
  await expect(bo.heading).toBeFocused();
  await seatThird();
  await expect(bo.board).toBeFocused();

  await bo.page.route(/assets\/surface-.*js/, (route) => bo.status.waitFor().then(() => route.continue()));
  await join({ rules: "go", board: { kind: "triangle", side: 5 } });
  await expect(bo.board).toBeFocused();
});
