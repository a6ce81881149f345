import { expect, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { Builder, openForm } from "./support/setupForm";

test("the form's choices reach the room, and are there again next time", async ({ server, person }) => {
  await server.kill();
  await server.start("--default-visibility", "public");
  const visitor = await person();
  await visitor.page.goto(server.url);
  await visitor.page.getByRole("link", { name: /^Renju/ }).click();
  const form = new Builder(visitor.page);
  await expect(form.summary).toHaveText("Renju 15×15 No clock");
  await expect(form.radio("Public")).toBeChecked();

  await form.pick("Swap2", "13×13", "Byo-yomi", "5+3×20", "White");
  await form.field("Main minutes").fill("1.5");
  await form.page.getByLabel("Your name").fill("Ada");
  await form.button("Create the game").click();
  await form.link("Invite link");
  expect(await server.view(form.room)).toMatchObject({
    visibility: "public",
    seats: [{ name: "Ada" }, {}],
    game: {
      seats: [1, 0],
      setup: { rules: "renju", opening: "swap2", board: { size: 13 } },
      clock: { kind: "byoyomi", main_ms: 90_000, periods: 3, period_ms: 20_000 },
    },
  });

  await openForm(visitor, server.url);
  await expect(form.summary).toHaveText("Renju 13×13 1 min 30 sec + 3 × 20 sec byo-yomi · Swap2 opening");
  await expect(form.radio("White")).toBeChecked();
  await form.pick("Omok", "Timed", "Days", "7 days", "No seat", "Unlisted");
  await form.field("Seconds to capture").fill("2.5");
  await form.button("Create the game").click();
  expect(await form.link("Invite for Black")).not.toBe(await form.link("Invite for White"));
  expect(await server.view(form.room)).toMatchObject({
    visibility: "unlisted",
    hosted: true,
    game: { setup: { rules: "omok", window: "timed", window_ms: 2500 }, clock: { kind: "days", days: 7 } },
  });
  await openForm(visitor, server.url);
  await expect(form.radio("Days")).toBeChecked();
  await expect(form.radio("Public")).toBeChecked();

  await visitor.page.goto(server.url);
  await visitor.button("Play a friend").click();
  await visitor.link("Invite link");
  expect(await server.view(visitor.room)).toMatchObject({
    visibility: "public",
    game: { setup: { rules: "omok", window: "done", board: { size: 19 } }, clock: { kind: "none" } },
  });
});

test("the editor refuses a placement, says why and points at the cells", async ({ server, person }) => {
  const form = await openForm(await person(), server.url);
  await form.pick("9×9");
  await form.use("Wall", "A1 B1 C1 B1 E5");
  await form.blames("Not placed. Omok’s first stone goes on the centre, so E5 must stay free.", "E5");
  await form.shows("A1 C1", "");

  await form.use("Portal", "A1");
  await form.blames("A1 can hold only one wall or portal", "A1");
  await form.use("Portal", "B8 D7");
  await form.blames("Portals on B8 and D7 are too close", "B8 D7");
  await form.click("H8");
  await form.shows("A1 C1", "B8 H8");
  await expect(form.alert).toHaveCount(0);
  await form.click("G6");
  await form.blames("Portals on H8 and G6 are too close", "H8 G6");
  await form.click("B8");
  await form.blames("B8 can hold only one", "B8");
  await form.use("Wall", "H8");
  await form.blames("H8 can hold only one", "H8");
  await expect(form.board.getByRole("img")).toHaveAccessibleName("Portal 1: B8–H8. Walls: A1, C1.");
  await inspect(form, "the form, with a refusal");

  await form.use("Erase", "H8");
  await form.shows("A1 C1", "");
  await form.button("Clear the board").click();
  await form.shows("", "");
  await form.button("Undo").click();
  await form.button("Undo").click();
  await form.shows("A1 C1", "B8 H8");

  await server.kill();
  await form.use("Wall", "D3");
  await expect(form.alert.first()).toContainText("The server does not answer");
  await form.shows("A1 C1", "B8 H8");
});

test("an impossible set-up is refused with its reason, and nothing built is lost", async ({
  server,
  person,
}) => {
  const form = await openForm(await person(), server.url, "?rules=freestyle");
  const refuses = async (reason: string) => {
    await expect(form.alert).toContainText(reason);
    await form.button("Create the game").click();
    await expect(form.page.locator(".setup-fault")).toBeFocused();
    await expect(form.alert).toBeInViewport();
    await expect(form.page).toHaveURL(/\/new$/);
  };
  await form.use("Wall", "H8 C3");
  await form.use("Portal", "A8 O8");
  await form.shows("H8 C3", "A8 O8");

  for (const size of ["4", "27", "9.5", "-1", ""]) {
    await form.field("Board size").fill(size);
    await refuses("A board’s size is a whole number from 5 to 26.");
    await form.pick("15×15");
    await expect(form.alert).toHaveCount(0);
  }
  await form.pick("9×9");
  await form.shows("E5", "");
  await expect(form.page.getByText("Beyond the edge of this board: 1 wall, 1 portal pair.")).toBeVisible();
  await form.page.reload();
  await form.pick("15×15");
  await form.shows("H8 C3", "A8 O8");

  await form.torus.check();
  await form.blames(/A8 and O8 are too close.*across the seam/, "A8 O8");
  await form.pick("Renju");
  await form.button("Erase O8").click();
  await refuses("Renju cannot be played on a torus");
  await form.button("Undo").click();
  await form.torus.uncheck();
  await form.blames("Renju cannot be played with portals", "A8 O8");
  await refuses("Renju cannot be played with portals");

  await form.pick("Omok");
  await form.blames("H8 must stay free", "H8");
  await form.shows("H8 C3", "A8 O8");
  await form.button("Erase H8").click();

  await form.pick("Timed");
  await form.field("Seconds to capture").fill("");
  await refuses("A timed window lasts from 1 to 60 seconds.");
  await form.pick("Open");
  for (const [kind, field, reason] of [
    ["Fischer", "Minutes each", "Each player needs from 1 second to 24 hours"],
    ["Per move", "Seconds per move", "A move needs from 1 second to 24 hours."],
    ["Byo-yomi", "Periods", "1 to 30 whole periods"],
    ["Days", "Days per move", "A move needs from 1 to 30 whole days."],
  ]) {
    await form.pick(kind);
    await form.field(field).fill("0");
    await refuses(reason);
  }
  await form.pick("Fischer", "5+3");
  await expect(form.alert).toHaveCount(0);
  await form.field("Seconds added").fill("");
  await refuses("a turn can add from 0 seconds to 1 hour");
  await form.field("Seconds added").fill("0");
  await form.button("Create the game").click();
  await form.link("Invite link");
  const { setup } = (await server.view(form.room)).game;
  expect(setup.board).toEqual({ kind: "grid", size: 15, walls: [182], portals: [[105, 119]], torus: false });
});

test("a board is built by touch, by keyboard and at random", async ({ server, person }) => {
  const form = await openForm(await person(PHONE), server.url, "?rules=standard");
  await form.tap("C3");
  await form.radio("Portal").tap();
  await form.tap("B14");
  await form.tap("N14");
  await form.shows("C3", "B14 N14");

  const keys = async (names: string) => {
    for (const key of names.split(" ")) await form.page.keyboard.press(key);
  };
  await form.board.focus();
  await keys("Enter ArrowRight ArrowRight ArrowRight Space");
  await form.shows("C3", "B14 N14 H8 K8");
  await expect(form.page.locator(".editor-board [aria-live]")).toHaveText("K8, portal 2, which leads to H8");
  await keys("Delete");
  await form.shows("C3", "B14 N14");

  await form.field("Board size").fill("26");
  await form.field("Portal pairs").fill("17");
  await form.field("Walls").fill("3");
  await keys("Enter");
  await expect(form.page.getByText("Scattered 3 walls and 16 portal pairs, as many as")).toBeVisible();
  const looks = await form.board
    .locator(".board-portals > *")
    .evaluateAll((ends) =>
      ends.map((end) => [getComputedStyle(end.querySelector(".portal-eye") ?? end).fill, end.textContent]),
    );
  const count = (values: unknown[]) => new Set(values).size;
  expect([looks.length, count(looks.map(String))]).toEqual([32, 16]);
  expect([count(looks.map(([colour]) => colour)), count(looks.map(([, mark]) => mark))]).toEqual([16, 16]);
  await form.board.focus();
  await keys("Enter");
  await expect(form.alert).toContainText("A board holds at most 16 portal pairs.");

  await form.button("Undo").tap();
  await form.pick("15×15");
  await form.shows("C3", "B14 N14");
});

test("a win runs through a portal and across the seam, and the next game changes the board", async ({
  server,
  person,
}) => {
  const [black, white] = await Promise.all([person(), person()]);
  const form = await openForm(black, server.url, "?rules=freestyle");
  await form.pick("9×9");
  await form.torus.check();
  await form.use("Portal", "D8 G3");
  await form.use("Wall", "E5");
  await form.button("Create the game").click();
  await white.join(await black.link("Invite link"));
  await expect(white.board.getByRole("img")).toHaveAccessibleName(
    "A torus: each edge joins the opposite one. Portal 1: D8–G3. Walls: E5.",
  );
  for (const [index, name] of "B8 A6 C8 B6 H3 C6 I3 E7 A3".split(" ").entries())
    await (index % 2 === 0 ? black : white).place(name);
  await expect(white.status).toContainText("You lost");
  const strokes = white.board.locator(".mark-win polyline");
  expect(await strokes.evaluateAll((all) => all.map((one) => one.getAttribute("points")))).toEqual([
    "1,1 3,1",
    "6,6 8.5,6",
    "-0.5,6 0,6",
  ]);

  const next = new Builder(white.page);
  await white.button("Offer a different game").click();
  await next.shows("E5", "D8 G3");
  await next.use("Wall", "A1");
  await next.use("Portal", "A4");
  const firstEnd = next.board.locator(".portal[data-look=pending]");
  await expect(firstEnd).toHaveCount(1);
  await white.page.keyboard.press("Escape");
  await expect(firstEnd).toHaveCount(0);
  await next.pick("Renju");
  await white.dialogButton("Send the offer").click();
  await expect(next.alert).toContainText("Renju cannot be played on a torus");
  await inspect(white, "the next game's form");
  expect((await server.view(white.room)).offer).toBeNull();

  await white.page.keyboard.press("Escape");
  await white.button("Offer a different game").click();
  await next.shows("E5 A1", "D8 G3");
  await next.button("Turn the torus off").click();
  await next.button("Remove the portals").click();
  await next.pick("Fischer", "3+2");
  await white.dialogButton("Send the offer").click();
  await expect
    .poll(async () => (await server.view(white.room)).offer?.terms)
    .toMatchObject({
      setup: { rules: "renju", board: { size: 9, walls: [40, 72], portals: [], torus: false } },
      clock: { kind: "fischer", initial_ms: 180_000, increment_ms: 2000 },
    });
});
