import { expect, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { alternate, sit } from "./support/table";
import {
  chips,
  comment,
  openRecord,
  playedOmok,
  press,
  recordOf,
  saveState,
  shown,
  stonesOf,
  tryMoves,
  warnsOfLeaving,
} from "./support/viewer";

test("two players and a spectator review a game together", async ({ server, person }) => {
  const everyone = await Promise.all([person(), person(), person()]);
  const [ada, bo, guest] = everyone;
  const allShow = (move: string, people = everyone) =>
    Promise.all(people.map((one) => expect(shown(one)).toHaveText(move)));
  await sit(server, {}, ada, bo, guest);
  await alternate(ada, bo, "E5 F5 E6 F6");
  await bo.resign();
  await ada.button("Review together").click();
  for (const other of [bo, guest]) await other.button("Join review").first().click();
  for (const { page } of everyone) await expect(page.locator(".visitors")).toHaveText("3 here");
  await expect(saveState(guest)).toHaveText("View only");

  await press(ada, "ArrowLeft", "ArrowLeft");
  await allShow("F5");
  await tryMoves(bo, "D4");
  await allShow("D4");

  // A comment stays with its move while another takes the board elsewhere.
  await ada.button("Comment").click();
  await ada.page.keyboard.type("Too ");
  await tryMoves(bo, "C3");
  await allShow("C3");
  await ada.page.keyboard.type("slow");
  await ada.button("Save").click();

  const follows = guest.page.getByRole("switch", { name: "Follow" });
  await press(guest, "ArrowLeft");
  await expect(comment(guest)).toHaveText("Too slow");
  await expect(follows).not.toBeChecked();
  await tryMoves(bo, "B2");
  await allShow("B2", [ada, bo]);
  await expect(guest.page.locator(".move-tree")).toContainText("B2");
  await expect(shown(guest)).toHaveText("D4");
  await inspect(guest, "a spectator who looks around");
  await guest.button("Rejoin others").click();
  await allShow("B2");
  await expect(follows).toBeChecked();

  // A comment outlives even its move.
  await press(ada, "c");
  await ada.page.keyboard.type("Kept");
  await bo.button("Delete").click();
  await allShow("C3");
  await ada.button("Save").click();
  await expect(ada.page.getByLabel("Its move was deleted")).toHaveValue("Kept");
  await ada.button("Save").click();
  await expect(comment(guest)).toHaveText("Kept");

  const anyone = ada.page.getByRole("switch", { name: "Anyone with the link can edit" });
  await ada.button("Share").click();
  await anyone.click();
  await expect(guest.banners.last()).toContainText("You can edit this study now.");
  await tryMoves(guest, "H8");
  await allShow("H8");
  await anyone.click();
  await expect(saveState(guest)).toHaveText("View only");

  await guest.click("H7");
  await guest.dialogButton("Make my copy").click();
  await expect(shown(guest)).toHaveText("H7");
  await expect(saveState(guest)).toHaveText("Saved");
  await expect.poll(() => guest.room).not.toBe(ada.room);
  await expect(bo.page.locator(".visitors")).toHaveText("2 here");
  await guest.page.reload();
  await guest.sees("E5 D4 H8", "F5 C3 H7");
  await bo.sees("E5 D4 H8", "F5 C3");
});

test("edits made in an outage are saved once, even the first, and even after leaving the page", async ({
  server,
  network,
  person,
}) => {
  const reader = await person();
  const { page } = reader;
  const id = await playedOmok(server, page, "F5 F6 G5");
  await page.goto(`${network.url}/g/${id}?move=2`);
  await expect(shown(reader)).toHaveText("F5");
  expect(await warnsOfLeaving(reader)).toBe(false);
  await expect(reader.button(/^Actions/)).toBeVisible();

  network.cut();
  await tryMoves(reader, "B2 B3");
  await expect(saveState(reader)).toHaveText("Offline, will be saved");
  // They would act on the game, under the study's heading.
  await expect(reader.button(/^Actions/)).toBeHidden();
  await expect.poll(() => warnsOfLeaving(reader)).toBe(true);
  await press(reader, "c");
  await page.keyboard.type("Typed ");
  network.restore();
  await expect(saveState(reader)).toHaveText("Saved");
  await expect(page).not.toHaveURL(new RegExp(id));
  await page.keyboard.type("on");
  await press(reader, "Control+Enter");
  await expect(saveState(reader)).toHaveText("Saved");
  expect(await warnsOfLeaving(reader)).toBe(false);

  const study = `${server.url}/g/${reader.room}`;
  const watcher = await person();
  await watcher.page.goto(study);
  await expect(comment(watcher)).toHaveText("Typed on");
  network.loseAnswers();
  await tryMoves(reader, "B4 B5");
  await expect(watcher.page.locator(".move-tree")).toContainText("B4");
  network.cut();
  await page.getByRole("link", { name: "Tengen" }).click();
  await expect.poll(() => warnsOfLeaving(reader)).toBe(true);
  network.restore();
  await expect(watcher.page.locator(".move-tree")).toContainText("B5");
  await expect.poll(() => warnsOfLeaving(reader)).toBe(false);

  await server.kill();
  await server.start();
  await watcher.page.goto(`${study}?move=2`);
  await expect(chips(watcher)).toHaveText(["aF6", "bB2"]);
  await chips(watcher).last().click();
  await press(watcher, "End");
  await watcher.sees("E5 B2 B4", "F5 B3 B5");
  await expect(watcher.page.locator(".tree-fork")).toHaveCount(1);
});

test("an imported game's own moves and result stay marked through a promotion, and cannot be deleted", async ({
  server,
  person,
}) => {
  const reader = await person();
  const { page } = reader;
  const [aside, result] = [page.locator(".tree-turn[data-aside=true] button"), page.locator(".tree-result")];
  const game = recordOf({ rules: "freestyle" }, stonesOf("E5 F5 E6"), { result: { winner: 0 } });
  await openRecord(server, reader, game);
  await expect(reader.button("Played")).toBeDisabled();
  await press(reader, "ArrowLeft");
  await tryMoves(reader, "A1 A2");
  await press(reader, "p");
  await expect(saveState(reader)).toHaveText("Saved");

  await page.reload();
  await expect(aside).toHaveText(["A1", "A2"]);
  await expect(result).toHaveCount(0);
  await press(reader, "ArrowDown");
  await expect(shown(reader)).toHaveText("E6");
  await expect(aside).toHaveCount(0);
  await expect(result).toContainText("Black won");
  await expect(reader.button("Played")).toBeDisabled();
});

test("edits of a game destroy nothing of its study that the page did not show", async ({
  server,
  network,
  person,
}) => {
  const reader = await person();
  const { page } = reader;
  const id = await playedOmok(server, page, "F5 F6 G5");
  const annotate = async (text: string) => {
    await page.goto(`${network.url}/g/${id}?move=2`);
    await expect(shown(reader)).toHaveText("F5");
    await press(reader, "c");
    await page.getByLabel("Comment on 2. F5").fill(text);
    await press(reader, "Control+Enter");
  };
  await annotate("First");
  await tryMoves(reader, "B2 B3");
  await expect(saveState(reader)).toHaveText("Saved");

  await page.goto(`${network.url}/g/${id}?move=2`);
  await expect(shown(reader)).toHaveText("F5");
  network.cut();
  await tryMoves(reader, "B2");
  await press(reader, "Delete");
  network.restore();
  await expect(reader.banners).toContainText("so it was not deleted");
  await expect(saveState(reader)).toHaveText("Saved");

  await annotate("Second");
  await expect(comment(reader)).toHaveText("First Second");
  await expect(page.locator(".tree-fork")).toContainText(/B2.*B3/);
  await reader.button(/^Actions/).click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await expect(page.getByRole("dialog")).toContainText("Study of Ada");
});
