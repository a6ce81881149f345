import { expect, PHONE, test } from "./support/fixtures";
import { resize } from "./support/inspect";
import type { Person } from "./support/person";
import { alternate, clockOf, set, sit } from "./support/table";

const offer = ({ page }: Person) => page.locator(".game-offer p");

async function offerDraw(player: Person) {
  await player.button("Draw").click();
  await player.dialogButton("Offer a draw").click();
}

test("abort, takebacks, draws, and a next game on other terms", async ({ server, person }) => {
  const [ada, bo, watcher] = await Promise.all([person(), person(PHONE), person()]);
  await sit(server, {}, ada, bo, watcher);

  await test.step("an aborted game counts for nobody", async () => {
    await expect(ada.button("Take back")).toBeDisabled();
    await set(ada, "A1");
    await bo.button("Abort").click();
    await bo.dialogButton("Abort").click();
    await expect(watcher.status).toHaveText("Game abortedCalled off, and not scored");
    await ada.button(/^Rematch/).click();
    await bo.button("Accept").click();
    await ada.sees("", "");
    await expect(ada.page.locator(".player-score")).toHaveText(["0Games won: 0", "0Games won: 0"]);
  });

  await test.step("a takeback leaves a variation, and moves nobody who looks back", async () => {
    await alternate(ada, bo, "E5 D4 F6 C3");
    await expect(ada.button("Abort")).toHaveCount(0);
    await watcher.button("Black plays F6.").click();
    await ada.button("Take back").click();
    await expect(offer(bo)).toHaveText("Allow a takeback to move 2? Your reply goes too.");
    await expect(offer(watcher)).toHaveText("Black asks to go back to move 2.");
    await bo.button("Accept").click();
    await ada.sees("E5", "D4");
    await set(ada, "G7");
    await expect(watcher.status).toHaveText("Taken back · White to move.");
    await watcher.sees("E5 F6", "D4");
    await watcher.button("Back to live").click();
    await watcher.sees("E5 G7", "D4");

    await ada.page.reload();
    const undone = ada.page.getByRole("list", { name: "Taken back" }).getByRole("button");
    await expect(undone).toHaveText(["F6", "C3"]);
    await expect(ada.page.locator(".move-list > li")).toHaveText(["1E5", "2D4", "3F64C3", "3G7"]);
    await undone.first().press("Enter");
    await ada.page.keyboard.press("ArrowRight");
    await ada.sees("E5 F6", "D4 C3");
    await ada.page.keyboard.press("End");
    await ada.sees("E5 G7", "D4");
  });

  await test.step("a low screen has the game's name and the variation in a dialog", async () => {
    await bo.page.setViewportSize({ width: 375, height: 667 });
    await bo.button("The game and its moves").tap();
    await expect(bo.page.getByRole("dialog")).toContainText("Freestyle 9×9 · No clock");
    await bo.dialogButton("White plays C3.").tap();
    await bo.sees("E5 F6", "D4 C3");
    await bo.button("Back to live").tap();
  });

  await test.step("a draw offer is withdrawn, declined, lapses, and is accepted", async () => {
    await offerDraw(ada);
    await ada.button("Withdraw").click();
    await expect(bo.banners).toHaveText("Your opponent withdrew the offer.");
    await expect(ada.button("Draw")).toBeDisabled();
    await offerDraw(bo);
    await ada.button("Decline").click();
    await expect(bo.banners).toHaveText("Your opponent declined.");
    await set(bo, "A9");
    await offerDraw(bo);
    await expect(ada.page).toHaveTitle(/^●/);
    await expect(offer(ada)).toHaveText("Your opponent offers a draw at move 4.");
    await set(ada, "B9");
    await expect(bo.banners).toHaveText("The game moved on, so the offer has lapsed.");
    await expect(offer(ada)).toBeEmpty();
    await bo.button("Chat").tap();
    await offerDraw(ada);
    await expect(bo.button("Close the chat")).toBeVisible();
    await expect(offer(bo)).toHaveText("Your opponent offers a draw at move 5.");
    await expect(offer(bo)).toBeVisible();
    await bo.button("Accept").click();
    await bo.button("Close the chat").click();
    await expect(ada.status).toHaveText("It’s a tieA draw was agreed");
  });

  await test.step("other terms are shown before they can be accepted", async () => {
    await ada.button("Offer a different game").click();
    await ada.page.getByRole("radio", { name: /^Renju/ }).check();
    await ada.page.getByRole("radio", { name: "Per move" }).check();
    await ada.page.getByLabel("Seconds per move").fill("90");
    await ada.dialogButton("Send the offer").click();
    await expect(bo.page.locator(".next-game")).toContainText("Your opponent offers: A different game");
    await expect(bo.button("Accept")).toHaveCount(0);
    await bo.button("See the changes").click();
    await expect(bo.page.locator(".changes dd")).toHaveText([
      "Freestyle 9×9 becomes Renju 9×9",
      /^No clock becomes 1 min 30 secs? per move$/,
    ]);
    await expect(bo.page.getByRole("dialog")).toContainText("You get Black");
    await bo.dialogButton("Accept").click();
    await expect(watcher.page.locator(".table-terms")).toContainText("Renju 9×9");
    await expect(clockOf(watcher, 0)).toHaveText("1:30");
    await set(bo, "E5");
    await watcher.sees("E5", "");
  });
});

test("on a phone an offer leaves whole rows of moves, the latest among them", async ({ server, person }) => {
  const [ada, bo] = await Promise.all([person(), person(PHONE)]);
  await sit(server, {}, ada, bo);
  for (const [index, name] of "A1 A2 C1 C2 E1 E2 G1 G2 A5 A6".split(" ").entries()) {
    const player = index % 2 === 0 ? ada : bo;
    await expect(player.status).toHaveAttribute("data-calls", "true");
    await player.page.keyboard.type(`/${name}\n`);
    await expect(player.status).toHaveAttribute("data-calls", "false");
  }
  await offerDraw(ada);
  await expect(bo.button("Accept")).toBeVisible();
  /** How much of each move is in sight, where any of it is. */
  const shares = () =>
    bo.page.locator(".move-list").evaluate((list) => {
      const top = list.getBoundingClientRect().top + list.clientTop;
      return [...list.children]
        .map((move) => move.getBoundingClientRect())
        .map((box) => (Math.min(box.bottom, top + list.clientHeight) - Math.max(box.top, top)) / box.height)
        .map((share) => Math.round(10 * share) / 10)
        .filter((share) => share > 0);
    });
  for (const [width, height, moves] of [
    [390, 844, 4],
    [390, 750, 0],
    [412, 780, 2],
    [360, 640, 0],
  ]) {
    await resize(bo.page, { width, height });
    await expect.poll(shares, `${width}×${height}`).toEqual(Array(moves).fill(1));
    if (moves > 0)
      await expect(bo.page.locator(".move-list [aria-current=true]")).toBeInViewport({ ratio: 0.9 });
    await expect(bo.button("Accept")).toBeInViewport({ ratio: 1 });
  }
});
