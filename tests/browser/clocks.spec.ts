import { expect, test } from "./support/fixtures";
import { clockOf, secondsOn, set, sit, spoken } from "./support/table";

test("clocks run for all to see, take a gift, and are fetched afresh after a restart and a sleep", async ({
  server,
  person,
}) => {
  const [black, white, watcher] = await Promise.all([person(), person(), person()]);
  const reported: number[] = [];
  let sockets = 0;
  black.page.on("websocket", (socket) => {
    sockets++;
    socket.on("framesent", ({ payload }) => {
      const { type, clock_ms } = JSON.parse(String(payload));
      if (type === "place") reported.push(clock_ms);
    });
  });
  const clock = { kind: "fischer", initial_ms: 300_000, increment_ms: 60_000 };
  const room = await sit(server, { clock }, black, white, watcher);
  const stored = async (seat: number) => (await server.view(room)).hints.time.clocks[seat].ms;
  await expect(watcher.page.locator(".table-terms")).toHaveText(/^Freestyle 9×9 · 5 min \+ 1 min$/);
  await expect(clockOf(watcher, 0)).toHaveText(/^4:/);
  await expect(clockOf(watcher, 1)).toHaveText("5:00");

  await set(black, "E5");
  await expect(clockOf(watcher, 1)).toHaveAttribute("data-running", "true");
  const banked = await stored(0);
  expect(reported).toHaveLength(1);
  expect(reported[0]).toBeLessThan(300_000);
  expect(banked).toBeGreaterThan(300_000);
  expect(banked).toBeLessThanOrEqual(reported[0] + 60_000);

  await white.button("Give 15 s").click();
  await expect(black.banners).toHaveText("Your opponent gave you 15 seconds.");
  const gifted = Math.ceil(banked / 1000) + 15;
  for (const viewer of [black, white, watcher]) await expect.poll(() => secondsOn(viewer, 0)).toBe(gifted);

  await test.step("the time that the server was down comes back", async () => {
    const beforeKill = await stored(1);
    const asked = performance.now();
    await server.kill();
    await expect(clockOf(white, 1)).toHaveAttribute("data-unsure", "true");
    const atKill = await secondsOn(white, 1);
    await expect.poll(() => secondsOn(white, 1)).toBeLessThan(atKill - 4);
    await server.start();
    await expect(clockOf(white, 1)).toHaveAttribute("data-unsure", "false");
    // A page that had only counted on would show what is left after all this time, rounded up.
    const shown = await secondsOn(white, 1);
    const elapsed = performance.now() - asked;
    expect(shown).toBeGreaterThan((beforeKill - elapsed) / 1000 + 2);
    await set(white, "D4");
    await black.sees("E5", "D4");
    expect(await secondsOn(black, 0)).toBeLessThanOrEqual(gifted);
  });

  await test.step("a page that wakes asks again", async () => {
    const before = sockets;
    await black.page.evaluate(() => {
      const now = Date.now;
      Date.now = () => now() + 600_000;
    });
    await expect.poll(() => sockets).toBe(before + 1);
    await set(black, "F6");
  });
});

test("byo-yomi uses up its periods, warns, and loses on time", async ({ server, person }) => {
  const [black, white] = await Promise.all([person(), person()]);
  const clock = { kind: "byoyomi", main_ms: 1_000, periods: 2, period_ms: 2_000 };
  await sit(server, { clock }, black, white);
  await expect(clockOf(black, 1)).toContainText("0:01.02×2s");
  await expect(black.status).toHaveText("You lostTime ran out");
  await expect(white.status).toHaveText("You wonTime ran out");
  await expect(clockOf(white, 0)).toHaveText("0:00.00 leftPeriods left: 0");
  await expect(clockOf(white, 0)).toHaveAttribute("data-low", "true");
  await expect(spoken(black)).toContainText("Your time is running low.");
  await expect(spoken(white)).not.toContainText("running low");
});

test("an opponent who stays away can be claimed against, unless they have days", async ({
  server,
  person,
}) => {
  await server.kill();
  await server.start("--claim-after", "3");
  const [black, white] = await Promise.all([person(), person()]);
  await sit(server, { clock: { kind: "days", days: 3 } }, black, white);
  await expect(clockOf(white, 0)).toHaveText("3d 0h");
  await expect(white.button("Give 15 s")).toHaveCount(0);
  await black.page.goto("about:blank");
  await expect(white.card(0)).toContainText("Away");
  await expect(white.status).toHaveText("Waiting for your opponent’s move.");

  await sit(server, {}, black, white);
  await black.page.goto("about:blank");
  await expect(white.status).toContainText("3 sec");
  await expect(white.button("Call it a draw")).toBeVisible();
  await black.page.goBack();
  await expect(white.status).toHaveText("Waiting for your opponent’s move.");
  await black.page.goto("about:blank");
  await white.button("Claim the win").click();
  await expect(white.status).toHaveText("You wonClaimed after a long absence");
});
