import { expect, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import type { Person } from "./support/person";

/** Large enough for the chat to be always in view. */
const DESKTOP = { viewport: { width: 1440, height: 900 } };

const field = ({ page }: Person) => page.getByRole("textbox", { name: "Message" });
const lines = ({ page }: Person) => page.locator(".chat-line");
const unsent = ({ page }: Person) => page.locator(".chat-unsent");

async function say(one: Person, text: string) {
  await field(one).fill(text);
  await field(one).press("Enter");
}

test("players and spectators talk apart until the game ends, and the creator silences one", async ({
  game,
  person,
  server,
}) => {
  const { black, white, room } = await game({ black: DESKTOP, white: PHONE });
  const watcher = await person(DESKTOP);
  await watcher.page.goto(`${server.url}/r/${room}`);
  await watcher.button("Choose a name").click();
  await watcher.page.getByRole("textbox", { name: "Your name" }).fill("Cy");
  await watcher.button("Save").click();
  await say(watcher, "Play D4");
  await expect(lines(watcher)).toHaveText(["Cy Play D4"]);

  const markup = "<img src=x onerror=alert(1)> **hi** &amp;";
  await say(black, markup);
  await expect(white.page.getByRole("log")).toContainText(`Ada says: ${markup}`);
  await white.button("Chat, 1 unread").tap();
  await white.button("Good luck").tap();
  for (const player of [black, white])
    await expect(lines(player)).toHaveText([`Ada ${markup}`, "Bo Good luck"]);
  await white.page.reload();
  await white.button("Chat").tap();
  await expect(lines(white)).toHaveCount(2);
  await expect(white.button(/^Spectators/)).toHaveCount(0);
  await expect(lines(watcher)).toHaveText(["Cy Play D4"]);

  await white.button("Close the chat").tap();
  await white.resign();
  await white.button("Chat, 1 unread").tap();
  await white.button("Spectators 1 unread").tap();
  await expect(lines(white)).toHaveText(["Cy Play D4"]);
  await expect(field(white)).toHaveCount(0);
  await expect(white.button("Silence Cy")).toHaveCount(0);
  await black.button(/^Spectators/).click();
  await inspect(black, "the spectators’ chat after the game");
  await black.button("Silence Cy").click();
  await black.dialogButton("Cancel").click();
  await say(watcher, "Told you");
  await expect(lines(black)).toHaveCount(2);
  await black.button("Silence Cy").first().click();
  await black.dialogButton("Silence").click();
  await expect(lines(watcher)).toHaveCount(0);
  await expect(black.page.getByRole("region", { name: "Messages" })).toBeFocused();
  await expect(lines(white)).toHaveText([`Ada ${markup}`, "Bo Good luck"]);
  await say(watcher, "Hello?");
  await expect(unsent(watcher)).toContainText("Not sent. The room’s creator has turned off your messages");
  await inspect(watcher, "a refused message");
  await watcher.button("Edit").click();
  await expect(field(watcher)).toHaveValue("Hello?");
  await expect(field(watcher)).toBeFocused();

  await black.button(/^Rematch/).click();
  await white.button("Accept").tap();
  await black.turn("A1");
  await watcher.sees("E5", "A1");
});

test("no message is lost to its length, the rate or the network, and muting is remembered", async ({
  game,
  server,
  network,
}) => {
  await server.kill();
  await server.start("--rate-limits", "on");
  const { black, white } = await game({ white: DESKTOP, network });
  await expect(
    white.page.getByText("at most 300 characters. You can send 6 in a row, then one every 2"),
  ).toBeVisible();
  await say(white, "😀".repeat(301));
  await expect(white.page.getByRole("alert")).toHaveText("A message has at most 300 characters.");
  await expect(field(white)).toHaveValue("😀".repeat(301));
  await say(white, "😀".repeat(300));
  await expect(lines(white)).toHaveCount(1);

  network.loseAnswers();
  await say(white, "stored");
  await expect(lines(black)).toHaveCount(2);
  network.cut();
  await expect(white.banners).toContainText("Connection lost");
  const queued = Array.from({ length: 12 }, (_, index) => `queued ${index}`);
  for (const text of queued) await say(white, text);
  await expect(unsent(white)).toHaveCount(13);
  network.restore();
  await expect(unsent(white).last()).toContainText("queued 11Not sent. You can send 6 in a row");
  const refused = await unsent(white).locator("bdi").allTextContents();
  const delivered = queued.filter((text) => !refused.includes(text)).map((text) => `Bo ${text}`);
  expect(delivered.length).toBeGreaterThanOrEqual(6);
  await expect(lines(black)).toHaveText([/😀/, "Bo stored", ...delivered]);
  await expect(unsent(white).last().getByRole("button", { name: "Edit" })).toBeInViewport();
  await expect(async () => {
    await unsent(white).last().getByRole("button", { name: "Send again" }).click();
    await expect(unsent(white).locator(".spinner")).toHaveCount(0);
    expect(await lines(white).last().innerText()).toBe("Bo queued 11");
  }).toPass();

  await black.button(/^Chat, \d+ unread$/).click();
  await expect(lines(black).last()).toBeInViewport();
  await black.page.setViewportSize({ width: 390, height: 500 });
  await expect(lines(black).last()).toBeInViewport();
  await black.button("Mute chat").click();
  await black.page.reload();
  await black.sees("E5", "");
  await field(white).fill("half a thought");
  await white.page.reload();
  await expect(field(white)).toHaveValue([...refused.slice(0, -1), "half a thought"].join(" "));
  await say(white, "unheard");
  await expect(lines(white).last()).toHaveText("Bo unheard");
  await white.place("A1");
  await black.sees("E5", "A1");
  await black.button("Chat").click();
  await expect(black.page.getByText("Chat is muted")).toBeVisible();
  await expect(black.page.getByText("unheard")).toHaveCount(0);
  await black.button("Show chat").click();
  await expect(lines(black).last()).toHaveText("Bo unheard");
});
