import { expect, PHONE, test } from "./support/fixtures";
import { countDraws, goRoom, lumpyBall } from "./support/go";
import { inspect, resize, WINDOWS } from "./support/inspect";
import type { Person } from "./support/person";
import { Builder } from "./support/setupForm";
import { installClock, pauseClock } from "./support/time";

const SMALL = { viewport: { width: 800, height: 520 } };
const moves = ({ page }: Person) => page.locator(".moves > .move-list .turn button");
const scores = ({ page }: Person) => page.locator(".go-points");

async function middleOf({ page }: Person): Promise<[number, number]> {
  const { x, y, width, height } = await page.locator(".surface canvas").boundingBox();
  return [x + width / 2, y + height / 2];
}

async function type(person: Person, point: string) {
  await person.button("Type a point").click();
  await person.page.getByRole("textbox", { name: "Type a point" }).fill(point);
  await person.page.keyboard.press("Enter");
}

/** The number of the point that a press in the middle selects. */
async function selectMiddle(person: Person) {
  await person.page.keyboard.press("Escape");
  await expect(person.status).not.toContainText("again");
  await person.page.mouse.click(...(await middleOf(person)));
  await expect(person.status).toContainText(/Press point \d+ again/);
  return /\d+/.exec(await person.status.innerText())[0];
}

test("on a globe a point is selected and then played, a drag plays nothing, and nothing is drawn at rest", async ({
  server,
  person,
}) => {
  const room = await goRoom(server, { delegates: {}, nuclear: {} });
  const ada = await person(SMALL);
  const { page } = ada;
  await countDraws(ada);
  await room.seat(ada, 0);
  const [x, y] = await middleOf(ada);
  const first = await selectMiddle(ada);
  await page.mouse.down();
  await page.mouse.move(x + 60, y, { steps: 3 });
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
  expect([await selectMiddle(ada), (await room.view()).game.stones]).toEqual([first, [[], []]]);

  await ada.button("Turn east").click();
  expect(await selectMiddle(ada)).not.toBe(first);
  await ada.board.focus();
  for (let step = 0; step < 7; step++) await page.keyboard.press("ArrowRight");
  expect(await selectMiddle(ada)).toBe(first);
  await ada.button("Turn to the far side").click();
  const far = await selectMiddle(ada);
  await ada.button("Turn to the far side").click();
  await selectMiddle(ada);
  await page.mouse.click(x, y);
  await expect(moves(ada)).toHaveText([first]);

  await ada.button("Turn to each move").click();
  await room.act(1, { type: "place", at: far - 1 });
  await ada.button("Show the last move").click();
  await expect(ada.button("Show the last move")).toHaveCount(0);
  await page.mouse.click(x, y);
  await expect(ada.banners).toContainText("There is already a stone there");

  await ada.button("Play a delegate, 3 left").click();
  await ada.board.focus();
  for (const key of ["Enter", "Shift+ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(moves(ada).last()).toContainText("◆");
  const { stones, board } = (await room.view()).game;
  expect(board.neighbours[far - 1].filter((at) => stones[0].includes(at))).toHaveLength(1);
  await inspect(ada, "a globe");

  const frames = () =>
    page.evaluate(async () => {
      const before = window.drawn.calls;
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return window.drawn.calls - before;
    });
  await expect.poll(frames).toBe(0);
  expect(await page.evaluate(() => window.drawn.most)).toBeLessThan(20);
});

test("until the globe has come, a point can be picked on the map, and the globe then turns to it", async ({
  server,
  person,
}) => {
  const room = await goRoom(server, {});
  const ada = await person(SMALL);
  const { page } = ada;
  await page.route(/assets\/GlobeView-/, async (route) => {
    await expect(ada.status).toContainText("again");
    await route.continue();
  });
  await room.seat(ada, 0);
  const { x, y, width, height } = await page.locator(".surface-map svg").boundingBox();
  // Near the map's edge, which is the globe's far side.
  await page.mouse.click(x + 0.07 * width, y + height / 2);
  await page.mouse.click(...(await middleOf(ada)));
  await expect(moves(ada)).toHaveCount(1);
});

test("three meet by their invites, see why a piece changes sides, and count after a truce", async ({
  server,
  person,
}) => {
  const [ada, bo, cy] = await Promise.all([person(SMALL), person(SMALL), person(PHONE)]);
  // As in a browser that has no WebGL.
  for (const { page } of [bo, cy])
    await page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
      };
    });
  const form = new Builder(ada.page);
  await ada.page.goto(`${server.url}/new?rules=go`);
  await form.field("Sites").fill("2001");
  await expect(form.alert).toHaveText("Sites: give a whole number from 12 to 2000.");
  await ada.button("Three kingdoms").click();
  await ada.page.getByRole("switch", { name: "Player treason" }).check();
  await form.field("Chance in per cent").fill("50");
  await expect(ada.page.getByText("120 points")).toBeVisible();
  await inspect(ada, "the form for Go");
  await ada.button("Create the game").click();
  const invites = [await ada.link("Invite for White"), await ada.link("Invite for Green")];
  await expect(ada.page.locator(".lobby-wait")).toContainText("White, Green");
  await bo.page.goto(invites[0]);
  await bo.button("Join the game").click();
  await expect(ada.page.locator(".lobby-wait")).toContainText("Green");
  await cy.join(invites[1], "Cy");
  await expect(scores(bo)).toHaveText(["40", "40", "40"]);

  const players = [ada, bo, cy];
  for (let turn = 0; turn % 3 > 0 || !(await bo.page.getByText(/^Treason/).count()); turn++) {
    await type(players[turn % 3], String(2 * turn + 1));
    await expect(moves(bo)).toHaveCount(turn + 1);
  }
  for (const { banners } of players) await expect(banners).toContainText(/Player treason: .* piece on \d+/);
  await inspect(cy, "a map");
  await type(ada, "120");
  await expect(ada.page.getByRole("application")).toBeFocused();
  await expect(cy.status).toHaveText("White to move.");
  await cy.page
    .locator(".move-list")
    .getByText(/^Treason/)
    .first()
    .click();
  await expect(cy.status).toContainText(/Player treason: .* piece on \d+/);
  await cy.page.keyboard.press("End");

  await bo.button("Truce").click();
  await bo.dialogButton("Offer a truce").click();
  await cy.button("Decline").click();
  await expect(ada.banners).toContainText("Cy declined.");
  await ada.button("Truce").click();
  await ada.dialogButton("Offer a truce").click();
  await bo.button("Accept").click();
  await expect(bo.button("Accepted")).toBeVisible();
  await cy.button("Accept").click();
  await expect(ada.status).toContainText("It is a truce");
  for (const player of players) await player.button("Agree").click();
  await expect(bo.status).toContainText(/wins by|By the count/);
  const { score, id } = (await server.view(ada.room)).game;
  await expect(scores(cy)).toHaveText(score.map(String));

  await bo.page.goto(`${server.url}/g/${id}`);
  await bo.page.keyboard.press("End");
  await expect(bo.page.locator(".situation")).toContainText("By the count");
  await expect(scores(bo)).toHaveText(score.map(String));
  await bo.page.setViewportSize({ width: 360, height: 640 });
  const [card, board] = [scores(bo).last(), bo.page.locator(".surface")];
  await expect
    .poll(async () => (await board.boundingBox()).y - (await card.boundingBox()).y)
    .toBeGreaterThan(24);
  await bo.page.getByLabel("Language").selectOption("vi");
  await bo.page
    .locator(".move-strip")
    .getByText(/^Làm phản/)
    .first()
    .click();
  const situation = bo.page.locator(".situation");
  await expect(situation).toContainText("làm phản");
  expect((await situation.boundingBox()).height).toBeLessThanOrEqual(
    (await situation.locator("..").boundingBox()).height,
  );
  await bo.page.locator(".language select").selectOption("en");
  await bo.page.locator("main").focus();
  await bo.page.keyboard.press("Home");
  await type(bo, "120");
  await expect(bo.page.locator(".chart-stones[data-side='0']")).toHaveAttribute("d", /^M[^M]+$/);
  // The arrows stay with the moves.
  await expect(bo.board).not.toBeFocused();
});

test("a surface whose code comes after the table takes the focus that joining has lost", async ({
  server,
  person,
}) => {
  const { room, invite } = await server.post("rooms", { game: { rules: "go", board: { kind: "triangle" } } });
  const bo = await person(SMALL);
  const { page } = bo;
  await page.route(/assets\/surface-.*js/, (route) =>
    page
      .locator(".table .surface-wait")
      .waitFor()
      .then(() => route.continue()),
  );
  await page.goto(`${server.url}/r/${room}#invite=${invite}`, { waitUntil: "commit" });
  await page.getByRole("textbox").press("Enter");
  await expect(bo.board).toBeFocused();
});

test("ordinary Go on one device: a capture, a dead group, and the count with komi", async ({
  server,
  person,
}) => {
  const both = await person();
  const form = new Builder(both.page);
  await both.page.goto(`${server.url}/local?rules=go`);
  await both.button("Ordinary Go").click();
  await form.pick("9×9");
  await both.page.locator(".setup-submit button").click();
  for (const name of ["B1", "A1", "A2"]) await both.place(name);
  await both.sees("A2 B1", "");
  await both.click("A1");
  await expect(both.banners).toContainText("would be enclosed");
  await both.place("E5");
  for (const passed of [5, 6]) {
    await both.button("Pass").click();
    await both.dialogButton("Pass").click();
    await expect(moves(both)).toHaveCount(passed);
  }
  await expect(scores(both)).toHaveText(["3", "8.5"]);
  await both.click("E5");
  await expect(scores(both)).toHaveText(["81", "7.5"]);
  await expect(both.page.locator(".go-territory[data-side='0'] rect")).toHaveCount(79);
  await inspect(both, "the count");
  await both.button("Agree").click();
  await expect(both.status).toHaveText("Black wonBlack wins by 73.5");
  await both.sees("A2 B1", "");
  // The dead piece is a prisoner, and its cross is drawn after the territory that it has become.
  await expect(both.page.locator(".go-marks ~ .mark-cross[data-look=vacated]")).toHaveCount(1);
  await expect(both.page.locator(".mark-cross[data-look=vacated]")).toHaveCount(1);
  await scores(both).first().click();
  await expect(both.page.getByRole("dialog").getByRole("row")).toHaveText([
    /Black/,
    "On the board20",
    "Territory790",
    "Komi07.5",
    "Total817.5",
  ]);
});

test("a broken mesh is refused with its reason, a good one is played on, and the next game can be on another board", async ({
  server,
  person,
}) => {
  const [ada, bo] = await Promise.all([person(SMALL), person(SMALL)]);
  const form = new Builder(ada.page);
  const upload = (text: string) =>
    ada.page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.obj", mimeType: "text/plain", buffer: Buffer.from(text) });
  await ada.page.goto(`${server.url}/new?rules=go`);
  await ada.page.getByRole("combobox", { name: "Board" }).selectOption("mesh");
  await upload(lumpyBall(2));
  await expect(ada.page.getByText("26 points")).toBeVisible();
  await upload(`${lumpyBall(2)}\nv 5 5 5\nv 6 5 5\nv 5 6 5\nf -1 -2 -3`);
  await expect(form.alert).toHaveText("The mesh is in 2 parts that do not touch.");
  await expect(ada.page.getByText("a.obj")).toBeVisible();
  await expect(ada.page.getByText("26 points")).toBeHidden();
  const needsDelegates = ada.page.getByText("until Delegates is on");
  await ada.page.getByRole("switch", { name: "Delegate treason" }).check();
  await expect(needsDelegates).toBeVisible();
  await ada.page.getByRole("switch", { name: "Delegates" }).check();
  await expect(needsDelegates).toBeHidden();
  await upload(lumpyBall(3));
  await expect(ada.page.getByText("56 points")).toBeVisible();
  await ada.button("Create the game").click();
  await bo.join(await ada.link("Invite link"));
  await type(ada, "56");
  await type(bo, "57");
  await expect(bo.page.locator(".point-entry")).toContainText("from 1 to 56");
  await bo.page.keyboard.press("Escape");
  await bo.resign();

  await bo.page.locator(".next-game > .icon").click();
  await bo.page.getByRole("combobox", { name: "Board" }).selectOption("sphere");
  await bo.page.locator(".setup-submit button").click();
  await ada.button(/^See /).click();
  await ada.dialogButton("Accept").click();
  await expect(ada.board).toHaveAccessibleName("Board of 196 points");
});

test("a replay's cards have room for a nameless winner among three, beside a score and a clock", async ({
  server,
  person,
}) => {
  const clock = { kind: "fischer", initial_ms: 600_000, increment_ms: 0 };
  const room = await goRoom(server, { sides: 3, board: { kind: "grid", size: 19 } }, { clock });
  for (let turn = 0; turn < 6; turn++) await room.act(turn % 3, { type: "place", at: 2 * turn });
  for (const seat of [0, 2]) await room.act(seat, { type: "resign" });
  const reader = await person();
  await reader.page.goto(`${server.url}/g/${(await room.view()).game.id}`);
  await expect(reader.page.locator(".viewer-sides bdi")).toHaveText(Array(3).fill("Anonymous"));
  for (const size of WINDOWS) {
    await resize(reader.page, size);
    const clipped = await reader.page
      .locator(".viewer-sides .clipped")
      .evaluateAll((texts) =>
        texts.filter((text) => text.scrollWidth > text.clientWidth).map((text) => text.textContent),
      );
    expect.soft(clipped, `${size.width}×${size.height}`).toEqual([]);
  }
  await inspect(reader, "a replay for three");
});

test("two treasons of one round are told one after the other, a refusal loses neither, and neither covers a player", async ({
  server,
  person,
}) => {
  const chance = { percent: 50 };
  const board = { kind: "grid", size: 19 };
  const room = await goRoom(server, {
    board,
    delegates: { count: 50 },
    delegate_treason: chance,
    player_treason: chance,
  });
  const players = await Promise.all([person(), person({ ...PHONE, viewport: { width: 360, height: 640 } })]);
  const pass = await Promise.all(players.map(({ page }) => installClock(page)));
  for (const [seat, player] of players.entries()) {
    await room.seat(player, seat);
    await expect(player.board).toBeVisible();
    await pauseClock(player.page);
  }
  for (let turn = 0, betrayals = 0; betrayals < 2; turn++) {
    const type = turn % 4 < 2 ? "place" : "delegate";
    const before = (await room.view()).game.events.length;
    await room.act(turn % 2, { type, at: 2 * turn });
    betrayals = (await room.view()).game.events
      .slice(before)
      .filter(({ type }) => type === "betrayed").length;
  }
  const [mover] = players;
  await expect(mover.banners).toContainText("(1/2)");
  const [[taken]] = (await mover.stones()).filter((names) => names.length > 0);
  await mover.click(taken);
  await expect(mover.banners).not.toContainText("treason");
  await pass[0](5);
  for (const told of [/^Delegate treason: [^:]+ \(1\/2\)$/, /^Player treason: [^:]+ \(2\/2\)$/]) {
    for (const [seat, { page, banners }] of players.entries()) {
      await expect(banners).toHaveText(told);
      const [banner, card] = await Promise.all(
        [banners, page.locator(".players")].map((part) => part.boundingBox()),
      );
      expect(banner.y + banner.height).toBeLessThanOrEqual(card.y);
      await pass[seat](4);
    }
  }
});

test("the creator of a game for three can be Green, which a game for two leaves to chance", async ({
  server,
  person,
}) => {
  const ada = await person();
  const form = new Builder(ada.page);
  const colours = ada.page.getByRole("group", { name: "Your colour" }).locator("label");
  await ada.page.goto(`${server.url}/new?rules=go`);
  await ada.button("Three kingdoms").click();
  await expect(colours).toHaveText(["Black", "White", "Green", "Random", "No seat"]);
  await form.pick("Green", "2");
  await expect(colours).toHaveText(["Black", "White", "Random", "No seat"]);
  await expect(form.radio("Random")).toBeChecked();
  await form.pick("3");
  await ada.page.reload();
  await expect(form.radio("Green")).toBeChecked();
  await ada.button("Create the game").click();
  await expect(ada.page.locator(".lobby-facts")).toContainText("You play Green");
  await expect(ada.page.locator(".lobby-wait")).toContainText(/Black, White|White, Black/);
  expect((await server.view(ada.room)).game.seats[2]).toBe(0);
});

test("the form and the score say whose delegates have which colour", async ({ server, person }) => {
  const ada = await person();
  const key = ada.page.locator(".go-key > .row");
  const fills = (gems) =>
    gems.locator("path[fill]").evaluateAll((paths) => paths.map((path) => path.getAttribute("fill")));
  await ada.page.goto(`${server.url}/new?rules=go`);
  await ada.button("Three kingdoms").click();
  await expect(key).toHaveCount(0);
  await ada.page.getByRole("switch", { name: "Delegates" }).check();
  await expect(key).toHaveText(["Black", "White", "Green"]);

  const room = await goRoom(server, { sides: 3, delegates: {}, board: { kind: "grid", size: 9 } });
  for (const seat of [0, 1, 2]) await room.act(seat, { type: "delegate", at: 2 * seat });
  await room.seat(ada, 0);
  await scores(ada).first().click();
  await expect(key).toHaveText(["Black", "White", "Green"]);
  expect(await fills(key)).toEqual(["#e02d2d", "#2f6bea", "#f5c400"]);
  expect(await fills(ada.board.locator(".go-gem"))).toEqual(await fills(key));
});

for (const clock of [{ kind: "none" }, { kind: "fischer", initial_ms: 600_000, increment_ms: 0 }]) {
  test(`a phone's card has room for a nameless opponent beside a long score, with clock: ${clock.kind}`, async ({
    server,
    person,
  }) => {
    const room = await goRoom(server, { board: { kind: "grid", size: 19 }, komi: 7.5 }, { clock });
    const ada = await person(PHONE);
    await room.seat(ada, 0);
    await expect(scores(ada)).toHaveText([/^\d{3}$/, /^\d{3}\.5$/]);
    for (const width of [390, 360, 320]) {
      await resize(ada.page, { width, height: 640 });
      const name = ada.page.locator(".player-name", { hasText: "Opponent" });
      const shown = await name.evaluate((text) => text.clientWidth / text.scrollWidth);
      expect.soft(shown, `at ${width} px`).toBeGreaterThanOrEqual(width < 360 ? 0.7 : 1);
    }
  });
}
