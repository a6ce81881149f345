import { expect, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import type { Person } from "./support/person";
import { alternate, set, sit } from "./support/table";

const isAt = ({ page }: Person, path: string) => expect(page).toHaveURL((url) => url.pathname === path);
const wayBack = ({ page }: Person) => page.getByRole("link", { name: "Back to the room" }).last();

test("a room reviews its game together, comes back for a rematch, and finds the game again", async ({
  server,
  person,
}) => {
  const [ada, bo, watcher, late] = await Promise.all([person(), person(PHONE), person(), person()]);
  const room = await sit(server, {}, ada, bo, watcher);
  await alternate(ada, bo, "E5 D4 F5");
  await bo.resign();
  const { id } = (await server.view(room)).game;
  await bo.button("Share").click();
  expect(await bo.link("Link to this game")).toBe(`${server.url}/g/${id}`);
  await bo.dialogButton("Close").click();

  await test.step("everyone is invited, and nobody is moved", async () => {
    await ada.button("Review together").click();
    await expect(wayBack(ada)).toBeVisible();
    await late.page.goto(`${server.url}/r/${room}`);
    for (const other of [bo, watcher, late]) {
      await expect(other.banners).toContainText("Ada invites you to review the game.");
      expect(other.room).toBe(room);
    }
    await inspect(bo, "invited to a review");
    await late.button("Not now").click();
    await expect(late.banners).toBeEmpty();
  });

  await test.step("those who join share one study", async () => {
    for (const other of [bo, watcher]) {
      await other.banners.getByRole("button", { name: "Join review" }).click();
      await isAt(other, new URL(ada.page.url()).pathname);
      await other.sees("E5 F5", "D4");
    }
    await ada.sees("E5 F5", "D4");
    await ada.click("A1");
    for (const other of [bo, watcher]) await expect(other.page.locator("main")).toContainText("A1");
  });

  await test.step("an offer and the next game reach those who are still reviewing", async () => {
    await wayBack(bo).click();
    await expect(bo.card(0)).toContainText("Online");
    await expect(bo.banners).toBeEmpty();
    await bo.button(/^Rematch/).click();
    await ada.page.reload();
    await expect(ada.page.getByText("Your opponent offers: Rematch")).toBeVisible();
    await expect(ada.page).toHaveTitle(/^● Your opponent offers/);
    await inspect(ada, "an offer during a review");
    await wayBack(ada).click();
    await ada.button("Accept").click();
    await expect(watcher.page.getByText("The next game has begun.")).toBeVisible();
    await expect(late.status).toContainText("Black to move");
  });

  await test.step("the score leads to the earlier game, and the turn calls back from it", async () => {
    await ada.card(0).getByRole("button", { name: "Earlier games" }).click();
    const rows = ada.page.getByRole("dialog").getByRole("link");
    await expect(rows).toHaveText([/Ada.*Bo.*You won/]);
    await inspect(ada, "earlier games");
    await rows.click();
    await isAt(ada, `/g/${id}`);
    await ada.sees("E5 F5", "D4");
    await expect(ada.page.getByText("The engine is off while you have a game in progress")).toBeVisible();
    for (const other of [ada, bo, late]) await expect(other.button("Analyse")).toHaveCount(0);
    await expect(watcher.button("Analyse")).toBeVisible();
    await set(bo, "C3");
    await expect(ada.page.getByText("It is your turn in the room.")).toBeVisible();
    await wayBack(ada).click();
    await ada.sees("C3", "");
  });

  await test.step("a published study says that it waits for its game", async () => {
    await late.page.goto(`${server.url}/g/${id}`);
    await late.button("Open as a study").click();
    await expect(late.page.locator(".study-badge")).toBeVisible();
    await late.button(/^Actions/).click();
    await late.page.getByRole("menuitem", { name: "Publish" }).click();
    await expect(late.page.getByRole("dialog")).toContainText("only while that game is public");
    await late.dialogButton("Publish").click();
    await expect(late.page.getByText("publish the game that it comes from")).toBeVisible();
    await late.page.goto(`${server.url}/my-games`);
    await expect(late.page.getByText("Waiting for its game to be public")).toBeVisible();
  });
});
