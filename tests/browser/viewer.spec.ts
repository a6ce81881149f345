import { expect, PHONE, test } from "./support/fixtures";
import { inspect, resize, WINDOWS } from "./support/inspect";
import { playTurns } from "./support/person";
import { point, spoken } from "./support/table";
import { withClockStopped } from "./support/time";
import {
  chips,
  comment,
  importFile,
  openRecord,
  playedOmok,
  press,
  recordOf,
  saveState,
  shown,
  stonesOf,
  tryMoves,
} from "./support/viewer";

test("a played game is stepped through by buttons, keys, slider, wheel, autoplay and links", async ({
  server,
  person,
}) => {
  const reader = await person({
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const { page } = reader;
  const game = `${server.url}/g/${await playedOmok(server, page, "F5 F6 G5 C3 D4")}`;
  await page.goto(game);
  await reader.sees("E5 F6 C3", "F5 G5 D4");
  await expect(page.locator(".situation")).toHaveText("Black won · By resignation");
  await expect(page.locator(".viewer-sides li").first()).toContainText(/Ada.*\d:\d\d/);
  const pages = await page.evaluate(() => history.length);

  await press(reader, "Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
  await reader.sees("E5", "F5");
  await expect(spoken(reader)).toContainText("2. White plays F5. Black to move.");
  await expect(page).toHaveURL(`${game}?move=2`);
  await page.getByRole("slider").fill("4");
  await expect(shown(reader)).toHaveText("G5");
  await reader.hover("A1");
  await page.mouse.wheel(0, -100);
  await expect(shown(reader)).toHaveText("F6");
  await reader.button("Move numbers").click();
  await reader.button("Copy a link to this move").click();
  await expect(reader.button("Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${game}?move=3`);

  await withClockStopped(page, async () => {
    await reader.button("Autoplay").click();
    await page.getByRole("radio", { name: "Fast" }).check();
  });
  await expect(shown(reader)).toHaveText("D4");
  await expect(reader.button("Autoplay")).toBeVisible();
  // Space starts autoplay after a click on a button, and presses a button that Tab has reached.
  await reader.button("First move").click();
  await page.keyboard.press("Space");
  await expect(shown(reader)).toHaveText("D4");
  await expect(reader.button("Autoplay")).toBeVisible();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(shown(reader)).toHaveText("C3");
  // Playing the move that was played only follows it.
  await reader.button("First move").click();
  await tryMoves(reader, "E5 F5");
  await expect(page).toHaveURL(`${game}?move=2`);
  await expect(saveState(reader)).toHaveCount(0);
  expect(await page.evaluate(() => history.length)).toBe(pages);

  await page.goto(link);
  await expect(page.locator(".note-number")).toHaveText(["3", "1", "2"]);
  await press(reader, "?");
  await inspect(reader, "the help");
  await page.goto(`${game}?move=99`);
  await expect(reader.banners).toContainText("no such move");
  await expect(shown(reader)).toHaveText("D4");
  await reader.button("Play from here").click();
  await reader.dialogButton("Create the game").click();
  await expect(page).toHaveURL(/\/r\//);
});

test("an Omok branch with a removal is saved as a study, edited, and there after a reload", async ({
  server,
  person,
}) => {
  const reader = await person();
  const { page } = reader;
  const id = await playedOmok(server, page, "F5 F6 G5 C3 D4");
  const played = await (await fetch(`${server.url}/api/games/${id}`)).text();
  await page.goto(`${server.url}/g/${id}?move=4`);
  await expect(reader.button("Played")).toBeDisabled();
  const board = await reader.board.boundingBox();
  await reader.click("F5");
  await expect(reader.banners).toContainText("There is already a stone there.");

  await tryMoves(reader, "H5");
  await expect(page.locator(".mark-pair")).toHaveCount(1);
  await reader.click("G5");
  await reader.sees("E5 F6 H5", "");
  await press(reader, "/", "d", "6", "Enter", "c");
  await page.getByLabel("Comment on 6. D6").fill("<b>Better</b>\nfor Black");
  await press(reader, "Control+Enter", "m");
  await reader.click("E5");
  await reader.button("Label").click();
  await reader.click("B2");
  await reader.click("B3");
  await reader.click("B2");
  await expect(saveState(reader)).toHaveText("Saved");
  await expect(page).toHaveURL(new RegExp(`/g/(?!${id})[\\w-]+\\?node=9$`));
  expect(await reader.board.boundingBox()).toEqual(board);
  await inspect(reader, "marking a study");

  await page.reload();
  await reader.sees("E5 F6 H5", "D6");
  await expect(comment(reader)).toHaveText("<b>Better</b> for Black");
  await expect(page.locator(".note-mark")).toHaveText(["", "B"]);
  await press(reader, "ArrowLeft", "ArrowLeft", "ArrowLeft");
  await expect(chips(reader)).toHaveText(["aC3", "bH5"]);
  await expect(page.locator(".note-branch")).toHaveText(["a", "b"]);
  await press(reader, "End");
  await expect(shown(reader)).toHaveText("D6");
  await press(reader, "ArrowUp");
  await expect(shown(reader)).toHaveText("C3");
  await press(reader, "ArrowDown");
  await reader.button("Promote").click();
  await reader.button("Delete").click();
  await expect(shown(reader)).toHaveText("G5");
  await expect(chips(reader)).toHaveCount(0);
  await reader.banners.getByRole("button", { name: "Undo" }).click();
  await press(reader, "ArrowLeft");
  await expect(chips(reader)).toHaveText(["aH5", "bC3"]);
  await expect(saveState(reader)).toHaveText("Saved");

  const study = reader.room;
  await page.getByRole("link", { name: "The original" }).click();
  await expect(page).toHaveURL(`${server.url}/g/${id}`);
  await expect(shown(reader)).toHaveText("D4");
  await expect(page.locator(".tree-fork")).toHaveCount(0);
  expect(await (await fetch(`${server.url}/api/games/${id}`)).text()).toBe(played);
  // A move made in the game again joins the same study, whose own nodes have the ids that the page had guessed.
  await tryMoves(reader, "A1 A2");
  await expect(page).toHaveURL(new RegExp(`/g/${study}\\?node=11$`));
  await expect(page.locator(".tree-fork")).toContainText("H5");
  await reader.sees("E5 F6 C3 A1", "F5 G5 D4 A2");

  const { secret } = await page.evaluate(() => JSON.parse(localStorage["tengen.device"]));
  await fetch(`${server.url}/api/games/${study}`, { method: "DELETE", headers: { "Tengen-Device": secret } });
  await tryMoves(reader, "A3");
  await expect(saveState(reader)).toHaveText("Not saved");
  await expect(reader.banners).toContainText("This study has been deleted");
});

test("on a phone a tap previews, and a wide fork or a long comment moves nothing", async ({
  server,
  person,
}) => {
  const reader = await person(PHONE);
  const { page } = reader;
  const replies = Array.from({ length: 60 }, (_, at) => ({ parent: 1, type: "stone", side: 1, at }));
  const first = { ...stonesOf("E1")[0], comment: `${"x".repeat(300)} ${"A long comment. ".repeat(200)}` };
  await openRecord(
    server,
    reader,
    recordOf({ rules: "freestyle" }, [first, ...replies], { name: "Sixty ".repeat(12) }),
  );
  const boxes = () => Promise.all([reader.board, reader.button("Mark")].map((part) => part.boundingBox()));
  const before = await boxes();
  await reader.button("Next move").tap();
  await expect(chips(reader)).toHaveCount(60);
  expect(await boxes()).toEqual(before);
  await inspect(reader, "a wide fork");
  await resize(page, PHONE.viewport);
  await expect(page.locator(".tree-fork li")).toHaveCount(3);
  await reader.button("56 more branches").tap();
  await expect(page.locator(".tree-fork li")).toHaveCount(59);
  await chips(reader).last().tap();
  await expect(shown(reader)).toHaveText("F3");
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.locator(".move-strip [data-shown=true]")).toHaveText("2F3");
  await expect(page.locator(".move-strip [data-shown=true]")).toBeInViewport({ ratio: 1 });

  await reader.tap("B2");
  await expect(reader.marked("ghost")).toHaveCount(1);
  await reader.button("Place B2").tap();
  await reader.sees("E1 B2", "F3");
  await reader.button("Mark").tap();
  await reader.button("Triangle").tap();
  await reader.tap("F3");
  await expect(page.locator(`.note-mark[data-shape=triangle][data-point="${point("F3")}"]`)).toBeVisible();
  await expect(saveState(reader)).toHaveText("Saved");
  expect(await boxes()).toEqual(before);
});

test("a fork too wide for its row says so and lists every branch, and moves nothing", async ({
  server,
  person,
}) => {
  const reader = await person({ viewport: { width: 1440, height: 900 } });
  const { page } = reader;
  const replies = Array.from({ length: 15 }, (_, at) => ({ parent: 1, type: "stone", side: 1, at }));
  const narrow = [70, 71].map((at) => ({ parent: 2, type: "stone", side: 0, at }));
  const nodes = [...stonesOf("E1"), replies[0], ...narrow, ...replies.slice(1)];
  await openRecord(server, reader, recordOf({ rules: "freestyle" }, nodes));
  const [row, all] = [page.locator(".chips"), page.getByRole("button", { name: /^All \d+ branches$/ })];
  const listed = page.getByRole("menuitem");
  const boxes = () =>
    Promise.all(
      [reader.board, page.locator(".prompt"), reader.button("Mark")].map((part) => part.boundingBox()),
    );
  const before = await boxes();

  await press(reader, "ArrowRight", "ArrowRight");
  await expect(chips(reader)).toHaveCount(2);
  await expect(all).toHaveCount(0);
  await expect(row).toHaveCSS("mask-image", "none");
  await press(reader, "ArrowLeft");
  await expect(all).toHaveText("15");
  await expect(row).toHaveCSS("mask-image", /linear-gradient/);
  await all.click();
  await expect(listed.first()).toBeFocused();
  expect(await boxes()).toEqual(before);
  await press(reader, "ArrowRight", "ArrowRight", "ArrowDown", "Enter");
  await expect(shown(reader)).toHaveText("C8");
  await press(reader, "ArrowLeft");
  await expect(chips(reader).nth(11)).toBeInViewport({ ratio: 1 });

  for (const size of WINDOWS) {
    await resize(page, size);
    await all.click();
    await expect(listed.first()).toBeFocused();
    await expect(listed).toHaveCount(15);
    for (const item of await listed.all()) await expect(item).toBeInViewport({ ratio: 0.99 });
    await press(reader, "Escape");
  }
});

test("a shape on a stone is solid, and so unlike the last move's ring", async ({ server, person }) => {
  const reader = await person(PHONE);
  const { page } = reader;
  const marks = ["E5", "F5", "A1"].map((name) => ({ at: point(name), shape: "circle" }));
  const [black, white, last] = stonesOf("E5 F5 C3");
  await openRecord(server, reader, recordOf({ rules: "freestyle" }, [black, white, { ...last, marks }]));
  const circle = (name: string) => page.locator(`.note-mark[data-point="${point(name)}"] path`);
  await expect(page.locator(".mark-last circle")).toHaveCSS("fill", "none");
  await expect(circle("E5")).toHaveCSS("fill", /^rgb/);
  await expect(circle("F5")).toHaveCSS("fill", /^rgb/);
  // On an empty point a solid circle would pass for a stone.
  await expect(circle("A1")).toHaveCSS("fill", "none");

  const triangle = { rules: "go", board: { kind: "triangle" } };
  const signs = [0, 5].map((at) => ({ at, shape: "circle" }));
  const stones = [
    { type: "stone", side: 0, at: 0 },
    { type: "stone", side: 1, at: 1, marks: signs },
  ];
  await openRecord(server, reader, recordOf(triangle, stones));
  await reader.button("Show as a flat map").tap();
  await expect(page.locator(".surface-map text")).toHaveText(["●", "○"]);
});

test("rules are kept in branches, and a record that breaks one opens with a note", async ({
  server,
  person,
}) => {
  const reader = await person();
  const { page } = reader;
  const note = page.locator(".rule-note");
  const notes = [{ kind: "assumed_size", size: 9 }];
  await openRecord(
    server,
    reader,
    recordOf({ rules: "renju" }, stonesOf("D5 A1 F5 A3 E4 A5 E6 A7 E5 A9"), { event: "Spring Cup" }, notes),
  );
  await reader.sees("D5 F5 E4 E6 E5", "A1 A3 A5 A7 A9");
  await expect(note).toContainText("Move 9 breaks a rule: the point is forbidden for Black.");
  await expect(page.locator(".facts")).toContainText(/Spring Cup.*9×9/);
  await press(reader, "ArrowLeft", "ArrowLeft");
  await expect(page.locator(".mark-forbidden")).toHaveCount(1);
  await inspect(reader, "a broken rule");

  await openRecord(server, reader, recordOf({ rules: "other", name: "Go" }, stonesOf("D5 A1")));
  await expect(note).toContainText("does not know the rules of Go");

  await openRecord(
    server,
    reader,
    recordOf({ rules: "freestyle", opening: "swap2" }, stonesOf("E5 A1 E6"), { name: "Opening" }),
  );
  await reader.button("Take White").click();
  await expect(shown(reader)).toHaveText("White chosen");
  await expect(reader.banners).toContainText("opens for anyone who is given its link");
  await reader.banners.getByRole("button", { name: "Close" }).click();
  await reader.button("Pass").click();
  await tryMoves(reader, "E4 A2 E3 A3 E2");
  await expect(page.locator(".mark-win")).toBeVisible();
  await expect(page.locator(".situation")).toHaveText("Black won · Five in a row");
  await expect(page.locator(".mark-win polyline")).toHaveCSS("display", "inline");
  await reader.button("Move numbers").click();
  await expect(page.locator(".mark-win polyline")).toHaveCSS("display", "none");
  await reader.click("A4");
  await expect(reader.banners).toContainText("The game is over.");
  await expect(saveState(reader)).toHaveText("Saved");
  await page.goto(`${server.url}/my-games`);
  await expect(page.locator(".card-row-title").first()).toHaveText("Study of Opening");
});

test("a private game, an unknown one and a browser with no WebAssembly each get a page that says so", async ({
  server,
  person,
}) => {
  const stranger = await person();
  const { id } = await importFile(server, recordOf({ rules: "freestyle" }, stonesOf("E5")));
  for (const hidden of [id, "nothing"]) {
    await stranger.page.goto(`${server.url}/g/${hidden}`);
    await expect(stranger.heading).toHaveText("There is no game here");
  }
  const played = await playedOmok(server, stranger.page, "F5 F6");
  await stranger.page.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
  await stranger.page.goto(`${server.url}/g/${played}`);
  await expect(stranger.page.getByText("The viewer needs WebAssembly")).toBeVisible();
});

test("a replay's title and its cards have the same word for a nameless player", async ({
  server,
  person,
}) => {
  const [ada, bo, visitor] = await Promise.all([person(), person(), person()]);
  await bo.join(await ada.create(server.url));
  await playTurns(bo, ada, "A1 B2 C1");
  await bo.resign();
  const { id } = (await server.view(ada.room)).game;
  for (const [reader, names] of [
    [ada, ["You", "Anonymous"]],
    [bo, ["Anonymous", "You"]],
    [visitor, ["Anonymous", "Anonymous"]],
  ] as const) {
    await reader.page.goto(`${server.url}/g/${id}`);
    await expect(reader.heading).toHaveText(names.join(" – "));
    await expect(reader.page.locator(".viewer-sides bdi")).toHaveText(names);
  }
});

test("B tells the board and T the clocks at the move shown, and both still begin a typed point", async ({
  server,
  person,
}) => {
  const reader = await person();
  const timed = stonesOf("E5 D4 C6").map((stone, index) => ({ ...stone, clock_ms: (5 - index) * 60_000 }));
  await openRecord(server, reader, recordOf({ rules: "freestyle" }, timed));
  await press(reader, "End", "ArrowLeft", "b");
  await expect(spoken(reader)).toContainText("Black: E5. White: D4. Last move: D4.");
  await press(reader, "t");
  await expect(spoken(reader)).toContainText("Black: 5 min. White: 4 min.");
  await press(reader, "Home", "t");
  await expect(spoken(reader)).toContainText("No time is recorded up to this move.");
  await reader.page.keyboard.type("b2\n");
  await reader.sees("B2", "");
  await expect(saveState(reader)).toHaveText("Saved");

  await reader.page.goto(`${server.url}/board`);
  await expect(reader.board).toBeVisible();
  await press(reader, "s", "b");
  await expect(spoken(reader)).toContainText("Black: no stones. White: no stones.");
});
