import { againstComputer, expectStoneCounts } from "./support/engine";
import { expect, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { savedId } from "./support/studio";

test("one person plays the browser's computer, through a takeback, a reload and a rematch", async ({
  server,
  person,
}) => {
  const ada = await person();
  const { page } = ada;
  const calls: string[] = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  await page.goto(againstComputer(server.url, { rules: "chess" }));
  await expect(page.getByRole("alert")).toContainText("That game cannot be played.");
  await page.getByRole("radio", { name: "Beginner" }).check();
  await inspect(ada, "the form for the browser's computer");
  await ada.button("Start the game").click();

  // In Omok the computer has White, and so the first turn.
  await expectStoneCounts(ada, 1, 1);
  await expect(ada.card(1)).toContainText("Computer");
  await ada.place("A1");
  await page.locator(".turn-controls .calling").click();
  await expectStoneCounts(ada, 2, 2);
  await ada.button("Take back").click();
  await expectStoneCounts(ada, 1, 1);

  await ada.place("A2");
  await savedId(ada);
  await page.reload();
  await page.locator(".turn-controls .calling").click();
  await expectStoneCounts(ada, 2, 2);
  await ada.resign();
  await ada.button(/^Swap & new/).click();
  await expect(ada.status).toHaveAttribute("data-calls", "true");
  await expectStoneCounts(ada, 1, 0);

  await page.goto(`${server.url}/board?game=${await savedId(ada)}`);
  await expect(ada.button("Analyse")).toBeVisible();
  expect(calls).toEqual([]);
});

test("the computer opens a Swap2, and waits while its clock is paused", async ({ server, person }) => {
  const ada = await person();
  const clock = { kind: "fischer", initial_ms: 600_000, increment_ms: 0 };
  await ada.page.goto(againstComputer(server.url, { rules: "renju", opening: "swap2" }, { side: 1, clock }));
  await expectStoneCounts(ada, 2, 1);
  // In one task, so that the computer has no time to answer in between.
  await ada.button("Take Black").evaluate((take: HTMLElement) => {
    take.click();
    document.querySelector<HTMLElement>("[title=Pause]").click();
  });
  await savedId(ada);
  await ada.page.reload();
  await expect(ada.status).toContainText("Paused");
  await expectStoneCounts(ada, 2, 1);
  expect(ada.page.workers()).toEqual([]);
  await ada.button("Resume").click();
  await expectStoneCounts(ada, 2, 2);
});

test("the computer counts a game of Go", async ({ server, person }) => {
  const ada = await person();
  const column = (x: number) => [0, 1, 2, 3, 4].map((y) => 5 * y + x);
  // Both sides live, and Black's piece on E3 is dead.
  const start = {
    stones: [
      [...column(1), 10, 14],
      [...column(2), ...column(3), 4 + 15],
    ],
    turn: 0,
  };
  const game = { rules: "go", supply: "unlimited", board: { kind: "grid", size: 5 }, start };
  await ada.page.goto(againstComputer(server.url, game, { strength: 40 }));
  const accept = ada.button("Agree");
  await expect(async () => {
    if (!(await accept.isVisible())) await ada.button("Pass").click({ timeout: 1_000 });
    await expect(ada.card(1)).toContainText(/accept/i, { timeout: 1_500 });
  }).toPass();
  await accept.click();
  await expect(ada.status).toContainText("You lost");
});
