import { expect, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { Person } from "./support/person";
import { call, newGame, openBoard, savedId, toMove, typedPoint } from "./support/studio";
import { chips, comment, press, saveState, shown, warnsOfLeaving } from "./support/viewer";

function terrain({ page }: Person) {
  return page.locator(".board-walls > .wall, .board-portals > .portal");
}

test("a called game has branches, goes on after a five, and is there after a reload", async ({
  server,
  person,
}) => {
  const host = await person({ viewport: { width: 1440, height: 900 } });
  const { page } = host;
  const calls: string[] = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  page.on("websocket", (socket) => calls.push(socket.url()));
  await openBoard(server, host);
  await expect(page.locator(".game-title")).toContainText("Free placement 15×15");
  await page.getByLabel("Name of Black").fill("Chat <b>");
  await press(host, "Enter");

  // N, F and the rest are shortcuts, but not in the field.
  await call(host, "1 37 n5 f8 s1");
  await expect(typedPoint(host)).toHaveValue("s1");
  await expect(page.getByRole("alert")).toHaveText("Type a point from A1 to O15, or a number from 1 to 225.");
  await press(host, "Escape");
  await host.sees("H8 N5", "E5 F8");
  await page.keyboard.type("38");
  await expect(host.marked("ghost")).toHaveAttribute("data-point", String(9 * 15 + 4));
  await press(host, "Backspace", "7", "Enter");
  await expect(host.banners).toContainText("E5:");
  await expect(toMove(host).getByRole("textbox")).toHaveValue("Chat <b>");
  await page.keyboard.type("h9\n");
  await expect(toMove(host).getByLabel("Name of White")).toBeVisible();

  await press(host, "ArrowLeft");
  await call(host, "i8 a1 j8 a2 k8 a3 l8");
  await expect(page.locator(".situation")).toHaveText("Five in a row for Black. White to move.");
  await call(host, "a4");
  await expect(shown(host)).toHaveText("A4");
  await press(host, "ArrowUp");
  await host.sees("H8 N5 H9", "E5 F8");
  await press(host, "ArrowDown", "ArrowLeft");
  await expect(chips(host)).toHaveText(["aH9", "bI8"]);
  await press(host, ".");
  await expect(chips(host)).toHaveText(["a8", "b2"]);
  await expect(shown(host)).toHaveText("19");
  await inspect(host, "the study board");
  await press(host, ".");

  await press(host, "Home", "f");
  await expect(page.locator(".viewer-panel")).toBeHidden();
  await expect(page.locator(".top-bar")).toBeHidden();
  await call(host, "1 f8");
  await host.sees("H8", "F8");
  await expect(page.locator(".last-called")).toHaveText("Move 2F8");
  await inspect(host, "board only");
  await press(host, "Escape", "ArrowUp", "End", "ArrowLeft");
  await expect(shown(host)).toHaveText("L8");
  await page.keyboard.type("cA five");
  expect(await warnsOfLeaving(host)).toBe(true);
  await press(host, "Control+Enter");
  expect(await warnsOfLeaving(host)).toBe(false);
  await expect(saveState(host)).toHaveText("Saved");

  await savedId(host);
  await page.reload();
  await host.sees("H8 N5 I8 J8 K8 L8", "E5 F8 A1 A2 A3");
  await expect(page.locator(".tree-fork")).toHaveText([/F8/, /H9/]);
  await expect(page.getByLabel("Name of Black")).toHaveValue("Chat <b>");
  await expect(comment(host)).toHaveText("A five");
  await press(host, "?");
  await expect(page.getByRole("dialog")).toContainText("Show only the board");
  expect(calls).toEqual([]);
});

test("set-up asks before it costs a move, and a new game copies the walls and portals", async ({
  server,
  person,
}) => {
  const host = await person();
  const { page } = host;
  const dialog = page.getByRole("dialog");
  await openBoard(server, host);
  await newGame(host, { size: 9 });
  await call(host, "e5 e6 c3 c4");
  await press(host, "ArrowLeft", "ArrowLeft");
  await call(host, "g7");
  const first = await savedId(host);
  await page.locator(".viewer-sides li").last().click();
  await page.keyboard.type("Bo");
  await host.click("G7");

  await press(host, "s");
  await host.click("A9");
  await page.getByRole("radio", { name: "Portal" }).check();
  await call(host, "b7 h2");
  await page.getByRole("switch", { name: "Torus" }).click();
  await expect(terrain(host)).toHaveCount(3);
  await inspect(host, "set-up");

  // C3 is in another line, and not on the board.
  await page.getByRole("radio", { name: "Wall" }).check();
  await host.click("C3");
  await expect(dialog).toContainText("3. C3 could not be played: the point is a wall or a portal.");
  await press(host, "Escape");
  await expect(terrain(host)).toHaveCount(3);
  await host.click("E6");
  await host.dialogButton("Remove 4 moves").click();
  await host.sees("E5", "");
  await press(host, "Control+z");
  await host.sees("E5 G7", "E6");
  await host.click("G7");
  await host.dialogButton("Change a copy").click();
  await expect(terrain(host)).toHaveCount(4);
  await press(host, "s", "End");
  await host.sees("E5 C3", "E6 C4");
  await expect(page).not.toHaveURL(new RegExp(first));

  await press(host, "n");
  await dialog.getByLabel("Board size").fill("27");
  await press(host, "Enter");
  await expect(dialog).toContainText("a whole number from 5 to 26");
  await dialog.getByLabel("Board size").fill("26");
  await dialog.getByRole("radio", { name: "Renju" }).check();
  await expect(dialog).toContainText("Renju cannot be played");
  await dialog.getByRole("radio", { name: "Omok" }).check();
  await host.dialogButton("Start the game").click();
  await host.sees("M14", "");
  await expect(page.locator(".facts")).toContainText(/Omok 26×26.*2 walls.*1 portal pair.*Torus/);

  await press(host, "n");
  await dialog.getByRole("switch", { name: "Copy the walls and portals" }).click();
  await dialog.getByRole("radio", { name: "Standard" }).check();
  await dialog.getByLabel("Board size").fill("5");
  await host.dialogButton("Start the game").click();
  await host.sees("", "");
  await call(host, "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2");
  await expect(page.locator(".situation")).toContainText("Black won");
  await host.sees("A1 B1 C1 D1 E1", "A2 B2 C2 D2");
  await expect(terrain(host)).toHaveCount(0);

  await host.button("Name and group").click();
  await dialog.getByLabel("Name").fill("Sprint");
  await press(host, "Enter");
  await expect(host.heading).toHaveText("Sprint");
  await host.button("Games").click();
  await expect(dialog).toContainText("Sprint");
  await press(host, "Escape");

  await openBoard(server, host, `?game=${first}`);
  await host.sees("E5 G7", "E6");
  await expect(terrain(host)).toHaveCount(3);
  await expect(page.getByLabel("Name of White")).toHaveValue("Bo");
});

/** Both tabs change a game, while the first one's word of its change is slow to reach the other. */
async function cross(one: Person, first: () => Promise<void>, second: () => Promise<void>) {
  const release = await one.page.evaluateHandle(() => {
    const { postMessage } = BroadcastChannel.prototype;
    const held: (() => void)[] = [];
    BroadcastChannel.prototype.postMessage = function (message) {
      held.push(() => postMessage.call(this, message));
    };
    return {
      held,
      now() {
        BroadcastChannel.prototype.postMessage = postMessage;
        for (const send of held) send();
      },
    };
  });
  await first();
  await one.page.waitForFunction(({ held }) => held.length > 0, release);
  await second();
  await expect(one.banners).toContainText("Both versions are under Games");
  await release.evaluate(({ now }) => now());
}

test("two tabs share a game, and lose no move or comment when they cross", async ({ server, person }) => {
  const one = await person(PHONE);
  await openBoard(server, one, "?game=none");
  await expect(one.banners).toContainText("not saved in this browser");
  await one.button("Close").click();
  await one.tap("H8");
  await one.tap("H8");
  const id = await savedId(one);

  const other = new Person(await one.page.context().newPage());
  await openBoard(server, other, "?view=board");
  // What is being typed outlasts a move in the other tab.
  await press(one, "/", "h");
  await call(other, "h9");
  await one.sees("H8", "H9");
  await expect(typedPoint(one)).toHaveValue("h");
  await press(one, "Escape");
  await one.button("Previous move").click();
  await other.sees("H8", "");
  await one.button("Next move").click();
  await other.sees("H8", "H9");

  await cross(
    one,
    () => call(one, "a1"),
    () => call(other, "b2"),
  );
  await expect(one.page).not.toHaveURL(new RegExp(id));
  await Promise.all([one.page.reload(), other.page.reload()]);
  await one.sees("H8 A1", "H9");
  await other.sees("H8 B2", "H9");

  await openBoard(server, one, `?game=${id}`);
  const write = async () => {
    await one.page.keyboard.type("cKeep this");
    await press(one, "Control+Enter");
  };
  await cross(one, write, () => call(other, "c3"));
  await one.page.reload();
  await one.sees("H8 B2", "H9");
  await expect(comment(one)).toHaveText("Keep this");
});

test("on a phone, leaving the set-up brings the board back into sight", async ({ server, person }) => {
  const host = await person(PHONE);
  await openBoard(server, host);
  await host.page.getByRole("button", { name: /^Set-up/ }).click();
  await host.button("Back to the game").scrollIntoViewIfNeeded();
  expect(await host.page.evaluate(() => scrollY)).toBeGreaterThan(100);
  await host.button("Back to the game").click();
  await expect(host.board).toBeInViewport({ ratio: 1 });
});
