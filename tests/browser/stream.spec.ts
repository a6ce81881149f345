import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, PHONE, test } from "./support/fixtures";
import { resize } from "./support/inspect";
import { Person } from "./support/person";
import { call, newGame, openBoard, untilWritten } from "./support/studio";
import { point } from "./support/table";
import { press, shown } from "./support/viewer";

async function goLive(host: Person) {
  await host.button("Go live").click();
  const link = await host.link("Watch link");
  await expect(host.page.getByRole("dialog").getByRole("img", { name: "QR code" })).toBeVisible();
  await host.dialogButton("Close").click();
  return new URL(link).pathname;
}

function status({ page }: Person) {
  return page.locator(".watch-status");
}

function moves({ page }: Person) {
  return page.locator(".move-tree");
}

/** Each point's votes as the board shows them, on 9×9. */
async function expectTally({ page }: Person, votes: Record<string, number>) {
  const drawn = () =>
    page
      .locator(".vote-mark")
      .evaluateAll((marks) => marks.map((mark) => [Number(mark.dataset.point), Number(mark.textContent)]));
  const expected = Object.entries(votes).map(([name, count]) => [point(name), count]);
  await expect.poll(drawn).toEqual(expected);
}

async function inDialog(host: Person, act: () => Promise<void>) {
  await host.page.locator(".live-button").click();
  await act();
}

async function letEdit(host: Person, on: boolean) {
  await inDialog(host, () => host.page.getByRole("switch", { name: "Let viewers edit" }).setChecked(on));
  await host.dialogButton("Close").click();
}

test("viewers follow the host and vote, through a reload, a restart and a new game", async ({
  server,
  person,
}) => {
  const [host, ada, bo] = await Promise.all([person(), person(PHONE), person()]);
  await openBoard(server, host);
  await newGame(host, { size: 9 });
  await call(host, "e5");
  const link = server.url + (await goLive(host));
  await Promise.all([ada, bo].map(({ page }) => page.goto(link)));
  await call(host, "e6");
  await expect(shown(bo)).toHaveText("E6");
  await expect(host.page.locator(".live-button")).toContainText("2 watching");

  await test.step("a viewer looks around alone", async () => {
    await press(bo, "ArrowLeft");
    await bo.click("A1");
    await call(host, "f5");
    await expect(moves(bo)).toContainText("F5");
    await expect(shown(bo)).toHaveText("A1");
    await bo.button("Back to live").click();
    await expect(shown(bo)).toHaveText("F5");
    for (const each of [host, bo]) await expect(moves(each)).not.toContainText("A1");
  });

  await test.step("each has one vote, which can be changed", async () => {
    await press(host, "v");
    await expect(status(ada)).toHaveText("Pick a point to vote");
    await ada.tap("C3");
    await bo.page.getByLabel("Point to vote for").fill("g5");
    await press(bo, "Enter");
    await expectTally(host, { G5: 1, C3: 1 });
    await expect(host.button("Tie: draw lots")).toBeVisible();
    await bo.click("E5");
    await expect(bo.banners).toContainText("E5:");
    await ada.page.reload();
    await expect(ada.page.locator(".vote-state")).toContainText("Your vote: C3");
    await ada.tap("G5");
    await expectTally(bo, { G5: 2 });
  });

  await test.step("the vote outlasts a reload and a restart, and its winner is played", async () => {
    await host.page.reload();
    await expectTally(host, { G5: 2 });
    await server.kill();
    await expect(status(bo)).toHaveText("Reconnecting…");
    await server.start();
    await expect(status(bo)).toHaveText("Pick a point to vote");
    await call(bo, "c3");
    await expectTally(host, { G5: 1, C3: 1 });
    await call(bo, "g5");
    await host.button("Play G5").click();
    await expect(shown(ada)).toHaveText("G5");
    await expectTally(ada, {});
  });

  await test.step("the link follows to another game, in the host's coordinates", async () => {
    await press(bo, "Home");
    await newGame(host, { size: 15 });
    await press(host, ".");
    await call(host, "37");
    await expect(shown(bo)).toHaveText("37");
    await bo.sees("E5", "");
    expect(await (await fetch(link)).text()).toContain(
      'content="Live board: Black vs White · Free placement"',
    );
    await bo.page.goto(link.replace("/s/", "/g/"));
    await expect(bo.page).toHaveURL(link);
  });
});

test("the host plays on through an outage, and shares the board until taking it back", async ({
  server,
  network,
  person,
}) => {
  const [host, guest] = await Promise.all([person(), person()]);
  await host.page.goto(`${network.url}/board`);
  await expect(host.board).toBeVisible();
  await call(host, "h8");
  const path = await goLive(host);
  await guest.page.goto(server.url + path);
  /** The host merges only what the server has when the host returns. */
  const untilStored = (stones: number) =>
    expect(async () => {
      const { nodes } = await (await fetch(`${server.url}/api/games/${path.split("/").pop()}`)).json();
      expect(nodes).toHaveLength(1 + stones);
    }).toPass();
  await letEdit(host, true);
  await expect(status(guest)).toHaveText("Your moves are shown to all");
  await call(guest, "h9");
  await expect(shown(host)).toHaveText("H9");

  await test.step("a viewer's deletion can be undone", async () => {
    await press(guest, "Delete");
    await host.banners.getByRole("button", { name: "Undo" }).click();
    await expect(shown(guest)).toHaveText("H9");
  });

  await test.step("what both played apart is kept, also over a reload", async () => {
    network.cut();
    await expect(status(guest)).toHaveText("The host is away");
    await call(host, "a1 a2");
    await expect(host.banners).toContainText("Play on");
    await call(guest, "b1 b2");
    await Promise.all([untilWritten(host), untilStored(4)]);
    await host.page.goto("about:blank");
    network.restore();
    await host.page.goto(`${network.url}/board`);
    await expect(shown(guest)).toHaveText("A2");
    for (const each of [host, guest]) await expect(moves(each)).toContainText(/H8.*H9.*A1.*B1.*B2/);
  });

  await test.step("what a viewer deleted while the host was away can be undone too", async () => {
    await host.page.goto("about:blank");
    await press(guest, "Home");
    await press(guest, "ArrowRight");
    await press(guest, "Delete");
    await guest.sees("", "");
    await expect(moves(guest).getByText("H8")).toHaveCount(0);
    await untilStored(0);
    await host.page.goto(`${network.url}/board`);
    await host.banners.getByRole("button", { name: "Undo" }).click();
    await expect(shown(host)).toHaveText("A2");
    for (const each of [host, guest]) await expect(moves(each)).toContainText(/H8.*H9.*A1.*B1.*B2/);
  });

  await test.step("once editing is taken back, a viewer's moves are their own", async () => {
    await letEdit(host, false);
    await expect(guest.banners).toContainText("Only the host can edit now.");
    await call(guest, "c1");
    await expect(status(guest)).toHaveText("On your own");
    await host.page.getByLabel("Name of Black").fill("<b>Hà</b>");
    await press(host, "Enter");
    await expect(guest.page.locator(".viewer-sides")).toContainText("<b>Hà</b>");
    await expect(moves(host)).not.toContainText("C1");
  });

  await test.step("a board that was left for over an hour opens not live", async () => {
    await host.page.goto("about:blank");
    await host.page.clock.setSystemTime(Date.now() + 61 * 60_000);
    await host.page.goto(`${network.url}/board`);
    await expect(status(guest)).toHaveText("The host is away");
    expect(await goLive(host)).toBe(path);
  });

  await test.step("stopping keeps the link, and deleting it keeps the game", async () => {
    await inDialog(host, () => host.dialogButton("Stop").click());
    await expect(status(guest)).toHaveText("The host is away");
    expect(await goLive(host)).toBe(path);
    await inDialog(host, () => host.dialogButton("Delete the link").click());
    await host.dialogButton("Delete the link").click();
    await expect(status(guest)).toHaveText("Ended");
    await expect(host.button("Go live")).toBeVisible();
    await expect(shown(host)).toHaveText("A2");
    await guest.page.reload();
    await expect(guest.heading).toHaveText("No live board here");
  });
});

test("one tab is the host, and a server that goes back to a backup takes nothing from its game", async ({
  server,
  person,
}, { outputDir }) => {
  const [host, viewer] = await Promise.all([person(), person()]);
  await openBoard(server, host);
  await call(host, "h8");
  await viewer.page.goto(server.url + (await goLive(host)));
  await viewer.sees("H8", "");
  const backup = join(outputDir, "backup.tar.gz");
  await mkdir(outputDir, { recursive: true });
  await server.run("backup", backup);
  await call(host, "h9");
  await viewer.sees("H8", "H9");
  await server.kill();
  await server.run("restore", backup);
  await call(host, "i9");
  await server.start();
  for (const each of [viewer, host]) await each.sees("H8 I9", "H9");

  const tab = new Person(await host.page.context().newPage());
  await openBoard(server, tab);
  await expect(tab.button("Live elsewhere")).toBeVisible();
  await newGame(tab, { size: 9 });
  await call(tab, "a1");
  await call(host, "j9");
  await viewer.sees("H8 I9", "H9 J9");
  await inDialog(tab, () => tab.dialogButton("Host from this tab").click());
  await viewer.sees("A1", "");
  await expect(host.button("Live elsewhere")).toBeVisible();
});

test("on a phone the whole vote is in sight with the board, for the host and for a viewer", async ({
  server,
  person,
}) => {
  const [host, ada] = await Promise.all([person(PHONE), person(PHONE)]);
  await openBoard(server, host);
  await ada.page.goto(server.url + (await goLive(host)));
  await host.button("Let viewers vote").click();
  await expect(status(ada)).toHaveText("Pick a point to vote");
  await ada.tap("C3");
  for (const { page, board } of [host, ada]) {
    await expect(page.locator(".vote-bars")).toContainText("C3");
    for (const size of [PHONE.viewport, { width: 360, height: 640 }]) {
      await resize(page, size);
      for (const part of [board, page.locator(".vote-row")])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
});
