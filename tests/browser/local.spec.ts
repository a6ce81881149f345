import type { Page } from "@playwright/test";
import { expect, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { Person } from "./support/person";
import { Builder } from "./support/setupForm";
import { untilWritten } from "./support/studio";
import { secondsOn } from "./support/table";

async function play(players: Person, names: string) {
  for (const name of names.split(" ")) await players.place(name);
}

/** A headless browser never hides a page. */
function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("two people play a match with no server, through reloads, a second tab and the study board", async ({
  server,
  person,
}) => {
  const both = await person();
  const { page } = both;
  const calls: string[] = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  page.on("websocket", (socket) => calls.push(socket.url()));
  await page.goto(`${server.url}/local?rules=omok`);
  const form = new Builder(page);
  await form.pick("9×9", "Open");
  await form.use("Wall", "A1 E5");
  await form.blames("E5 must stay free", "E5");
  await page.getByLabel("Black’s name").fill("Ada");
  await page.getByLabel("White’s name").fill("Bo");
  await both.button("Start the game").click();
  await expect(both.status).toHaveText("Bo: Place a stone.");

  await page.context().setOffline(true);
  await both.click("A1");
  await expect(both.banners).toContainText("on a wall");
  await play(both, "F5 E4 G5 H5");
  await expect(both.status).toHaveText("Bo: Place a stone. Until then Ada may remove a ringed pair.");
  await both.click("F5");
  await play(both, "A9 B2");
  await both.button("Take back").click();
  await both.sees("E4 E5 H5", "A9");
  await expect(both.card(0)).toContainText("2 taken");
  await page.context().setOffline(false);
  await untilWritten(both);
  await page.reload();
  await both.sees("E4 E5 H5", "A9");

  const table = page.url();
  const beside = new Person(await page.context().newPage());
  await beside.page.goto(`${server.url}/board`);
  await beside.page.getByRole("main").getByRole("link", { name: "Play on one device" }).click();
  await beside.page.getByRole("link", { name: /Ada – Bo.*Black to move/ }).click();
  await play(beside, "E3 B9");
  await both.sees("E3 E4 E5 H5", "A9 B9");

  // A variation made meanwhile stays in its own game, and play goes on in a copy.
  await beside.page.goto(table.replace("/local", "/board"));
  await beside.sees("E3 E4 E5 H5", "A9 B9");
  await beside.click("I1");
  await beside.sees("E3 E4 E5 H5 I1", "A9 B9");
  await play(both, "E2 C9 E1");
  await expect(both.status).toContainText("Ada won");
  await expect(page).not.toHaveURL(table);
  await beside.page.reload();
  await beside.sees("E3 E4 E5 H5 I1", "A9 B9");

  await both.button("Review").click();
  await expect(page).toHaveURL(/\/board\?game=/);
  await both.sees("E1 E2 E3 E4 E5 H5", "A9 B9 C9");
  await page.goBack();
  await both.button(/^Rematch Black: Bo/).click();
  await expect(both.status).toHaveText("Ada: Place a stone.");
  await untilWritten(both);
  await page.reload();
  await expect(both.card(0)).toContainText("Games won: 1");
  await both.button("Resign").click();
  await both.dialogButton("Bo resigns").click();
  await expect(both.card(0)).toContainText("Games won: 2");
  expect(calls).toEqual([]);
});

test("on a phone, Swap2 hands the colours over, and a clock runs only while the game is there", async ({
  server,
  person,
}) => {
  const both = await person(PHONE);
  const { page } = both;
  await page.clock.install();
  await page.goto(`${server.url}/local?rules=renju`);
  await new Builder(page).pick("9×9", "Swap2", "Fischer");
  await both.button("Start the game").click();
  for (const [index, name] of ["E5", "E6", "A1"].entries()) {
    await expect(both.status).toContainText(`First player: Place opening stone ${index + 1} of 3.`);
    await both.tap(name);
    await both.button(`Place ${name}`).tap();
  }
  await both.button("Take Black").tap();
  await expect(both.status).toHaveText("White: Place a stone.");
  await expect(both.card(0)).toHaveAttribute("aria-current", "true");

  await setHidden(page, true);
  await page.clock.fastForward("30:00");
  await setHidden(page, false);
  await page.clock.fastForward("05:00");
  await both.button("Pause").tap();
  await expect(both.status).toContainText("Paused");
  const left = await secondsOn(both, 0);
  expect(left).toBeLessThanOrEqual(305);
  expect(left).toBeGreaterThan(200);
  await page.clock.fastForward("30:00");
  await page.reload();
  await expect(both.status).toContainText("Paused");
  expect(await secondsOn(both, 0)).toBe(left);

  await both.button("Resume").tap();
  await page.clock.fastForward("06:00");
  await expect(both.status).toHaveText("Black wonTime ran out");
  await inspect(both, "A finished game on one device");
});
