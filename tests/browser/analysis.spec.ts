import { candidates, expectMarks, expectStoneCounts, limitEngine, setOptions } from "./support/engine";
import { expect, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import type { Person } from "./support/person";
import { call, newGame, openBoard, savedId } from "./support/studio";
import { point } from "./support/table";
import { withClockStopped } from "./support/time";
import { openRecord, press, recordOf, shown, stonesOf } from "./support/viewer";

/** White leaves Black's open three alone, and Black then misses the win and loses. */
const THROWN_AWAY = recordOf({ rules: "freestyle" }, stonesOf("E5 E2 F5 F2 G5 G2 A9 D2 C2 H2"));

const detail = ({ page }: Person) => page.locator(".advice-detail");
const advice = ({ page }: Person) => page.locator(".advice");

test("a lost game is reviewed, analysed and explained, and its missed win is played out", async ({
  server,
  person,
}) => {
  const ada = await person({ viewport: { width: 1440, height: 900 } });
  const { page } = ada;
  const fetched: string[] = [];
  page.on("request", (request) => request.url().includes("core_engine") && fetched.push(request.url()));
  await limitEngine(ada);
  await openRecord(server, ada, THROWN_AWAY);
  expect([fetched, page.workers()]).toEqual([[], []]);

  await test.step("the review leads to the missed win", async () => {
    await ada.button("Review").click();
    await expect(detail(ada).getByRole("status")).toContainText("turning point");
    const graph = page.getByRole("slider", { name: "Black’s chance to win" });
    await expect(graph).toHaveAttribute("aria-valuetext", "Move 10, Black: 0% to win");
    await graph.press("Home");
    await ada.sees("", "");
    await graph.press("ArrowRight");
    await ada.sees("E5", "");
    await detail(ada)
      .getByRole("button", { name: /7\. A9.*Missed win.*[DH]5 wins in 2/ })
      .click();
    await expect(shown(ada)).toHaveText("G2");
    await expectMarks(ada, ".sketch-struck", "A9");
    await expect(graph).toHaveAttribute("aria-valuetext", /100% to win, next turn: Missed win/);
  });

  await test.step("candidates come from two workers, and show their lines", async () => {
    await press(ada, "Tab", "a");
    await expect(candidates(ada)).toHaveText([/^[DH]5Wins in 2100%/, /^[DH]5Wins in 2100%/, /./]);
    await expectMarks(ada, ".sketch-pick:has(text:text-is('#2'))", "D5 H5");
    await expect.poll(() => page.workers().length).toBe(2);
    expect(fetched.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
    await inspect(ada, "candidates and a review");
    const row = candidates(ada).filter({ hasText: /^D5/ });
    await row.hover();
    await expectMarks(ada, ".sketch-ghost:has(text:text-is('1'))", "D5");
    await ada.hover("A1");
    await expectMarks(ada, ".sketch-ghost", "");
    await ada.button("H5").focus();
    await expectMarks(ada, ".sketch-ghost:has(text:text-is('1'))", "H5");
  });

  await test.step("threats are tagged, and the win is told", async () => {
    await ada.button("Explain").click();
    await press(ada, "ArrowLeft");
    await expectMarks(ada, ".sketch-tag[data-side='0']", "D5 H5");
    await expect(detail(ada)).toContainText(/Must be blocked at one of these:.*D5.*H5/);
    await press(ada, "ArrowRight");
    await expect(detail(ada)).toContainText("Black wins with 2 stones");
    const steps = detail(ada).locator(".win-steps button");
    await expect(steps).toHaveText([/Black makes an open four/, /White/, /Black makes five/]);
    await steps.nth(1).hover();
    await expect(page.locator(".sketch-ghost")).toHaveCount(2);
    await inspect(ada, "a forced win");
    await ada.button("Play it out").click();
    await expectStoneCounts(ada, 5, 4);
    await expect(advice(ada)).toContainText("Black won");
    await expect(page.locator(".save-state")).toHaveText("Saved");
  });
});

test("the engine moves, answers and keeps its distance, under the rule that is chosen", async ({
  server,
  person,
}) => {
  const host = await person();
  const { page } = host;
  await limitEngine(host, { depth: 2 });
  await openBoard(server, host);
  await newGame(host, { size: 9 });
  await withClockStopped(page, () => page.keyboard.type("e5\na1\n"));
  await host.sees("E5", "A1");
  await expect(host.button("Analyse")).toHaveAttribute("aria-pressed", "false");

  await setOptions(host, { "From my stones": "At least 4" });
  await press(host, "e");
  await expectStoneCounts(host, 2, 1);
  expect((await host.stones())[0].filter((name) => /[AI19]/.test(name))).toHaveLength(1);
  await press(host, "ArrowLeft");
  await setOptions(host, { "From my stones": "At least 5" });
  await host.button("Engine move").click();
  await expect(advice(host)).toContainText("No free point is that far away.");
  await host.button("Allow any distance").click();

  await test.step("it answers moves, and lets a game be gone through", async () => {
    await newGame(host);
    await host.button("Engine plays").click();
    await advice(host).getByRole("button", { name: "White" }).click();
    await host.click("E5");
    await expectStoneCounts(host, 1, 1);
    await press(host, "ArrowLeft", "ArrowLeft");
    await host.click("A9");
    await expectStoneCounts(host, 1, 1);
    await host.button("Engine plays").click();
  });

  await test.step("a free board has the rule that is set, which is remembered", async () => {
    await newGame(host);
    await call(host, "c5 a1 d5 i1 e6 a9 e7 i9");
    await host.button("Explain").click();
    await expect(detail(host)).toContainText(/Black can make two threes at .*E5/);
    await setOptions(host, { Rule: "Renju", Suggestions: "5" });
    await expect(detail(host)).toContainText("No point makes five, an open four or a double threat.");
    await host.button("Analyse").click();
    await savedId(host);
    await page.reload();
    await expect(candidates(host)).toHaveCount(5);
    await expect(candidates(host).getByRole("button", { name: "E5" })).toHaveCount(0);
    await host.button("Engine options").click();
    await inspect(host, "the engine's options");
  });
});

test("on a phone a tap shows a line and a second plays it, with Omok's removals", async ({
  server,
  person,
}) => {
  const ada = await person(PHONE);
  await limitEngine(ada, { on: true, depth: 2, suggestions: 20 });
  // Black has just enclosed F5 and G5.
  await openRecord(server, ada, recordOf({ rules: "omok" }, stonesOf("E5 F5 A1 G5 H5")));
  await expect(advice(ada)).toContainText("Black may still remove a ringed pair.");
  const removal = candidates(ada).filter({ hasText: /^×F5–G5/ });
  await removal.tap();
  await expect(ada.page.locator(`.sketch-struck[data-point="${point("F5")}"]`)).toHaveCount(1);
  await ada.sees("A1 E5 H5", "F5 G5");
  await removal.tap();
  await ada.sees("A1 E5 H5", "");
  await press(ada, "ArrowLeft");
  await advice(ada).locator(".advice-row").getByRole("button", { name: "Done" }).tap();
  await expect(ada.page.locator(".advice-standing")).toContainText("White:");
});

test("Go shows candidates, influence and dead groups, on a flat board and on a map", async ({
  server,
  person,
}) => {
  const ada = await person();
  const { page } = ada;
  await limitEngine(ada, { on: true, time: 100 });
  // Black has walled off the left, where White's A1 has one liberty.
  const walls = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((row) => `C${row} E${row}`).join(" ");
  const game = { rules: "go", supply: "unlimited" };
  await openRecord(server, ada, recordOf(game, stonesOf(`${walls} B1 A1`)));
  await expect(candidates(ada).first()).toContainText("%");
  await ada.button("Explain").click();
  await expectMarks(ada, ".sketch-struck", "A1");
  for (const [side, name] of ["A8", "H5"].entries())
    await expect(page.locator(`.sketch-influence [data-point="${point(name)}"]`)).toHaveAttribute(
      "data-side",
      `${side}`,
    );

  const ring = { ...game, board: { kind: "cylinder", around: 6, rows: 5 } };
  await openRecord(server, ada, recordOf(ring, [{ type: "stone", side: 0, at: 14 }]));
  await ada.button("Explain").click();
  await expect(detail(ada)).toContainText("Black holds sway");
  await ada.button(/map/i).click();
  await expect(page.locator(".surface-map .sketch-pick").first()).toBeVisible();
  await expect(page.locator(".surface-map .sketch-influence [data-side='0']").first()).toBeVisible();
});

test("a search with no end leaves the page free, and outlives a worker's crash", async ({
  server,
  person,
}) => {
  const host = await person();
  const { page } = host;
  await limitEngine(host, { on: true, time: 0, depth: 0, threads: 1 });
  await openBoard(server, host);
  await call(host, "h8 i9");
  await expect(page.locator(".candidates tbody button")).toHaveCount(3);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const { now } = performance;
    // The engine reads the clock as it thinks.
    performance.now = () => {
      performance.now = now;
      throw new RangeError("out of memory");
    };
  });
  await expect(advice(host).getByRole("alert")).toContainText("started again with a smaller hash table");
  await expect.poll(() => page.workers().map((other) => other === worker)).toEqual([false]);
  await host.button("Stop thinking").click();
  await expect(candidates(host)).toHaveCount(3);

  await host.button("Review").click();
  await detail(host).getByRole("button", { name: "Cancel" }).click();
  await expect(detail(host).getByRole("status")).toHaveText(/[0-2] of 3 positions read/);

  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.reload();
  await expect(advice(host).getByRole("alert")).toContainText("needs WebAssembly with SIMD");
});

test("an audience sees the analysis only while the host shows it, and has no engine", async ({
  server,
  person,
}) => {
  const [host, viewer, obs] = await Promise.all([person(), person(), person()]);
  await limitEngine(host, { on: true, depth: 2, suggestions: 2 });
  await limitEngine(viewer, { on: true });
  await openBoard(server, host);
  await newGame(host, { size: 9 });
  await call(host, "e5 a1 f5 a9 g5");
  await host.button("Go live").click();
  const link = server.url + new URL(await host.link("Watch link")).pathname;
  await host.dialogButton("Close").click();
  await Promise.all([viewer.page.goto(link), obs.page.goto(`${link}/overlay`)]);
  await expect(candidates(host)).toHaveCount(2);
  await press(host, "f");
  await call(host, "i1");
  await viewer.sees("E5 F5 G5", "A1 A9 I1");
  for (const someone of [host, viewer, obs]) await expectMarks(someone, ".sketch-pick", "");
  await expect(viewer.button(/^(Analyse|Engine move)$/)).toHaveCount(0);

  const show = async (on: boolean) => {
    await press(host, "f");
    await host.page.locator(".live-button").click();
    await host.page.getByRole("switch", { name: /^Show analysis/ }).setChecked(on);
    await host.dialogButton("Close").click();
    await press(host, "f");
    for (const someone of [host, viewer, obs]) await expectMarks(someone, ".sketch-pick", on ? "D5 H5" : "");
  };
  await show(true);
  await expect(obs.page.locator(".overlay-advice")).toHaveText("Black: Wins in 2");
  await show(false);
  expect(viewer.page.workers()).toEqual([]);
});

test("a game that two people have yet to finish on this device is not analysed", async ({
  server,
  person,
}) => {
  const both = await person();
  await limitEngine(both, { on: true });
  await both.page.goto(`${server.url}/local?rules=freestyle`);
  await both.button("Start the game").click();
  await both.place("H8");
  await both.page.goto(`${server.url}/board?game=${await savedId(both)}`);
  await expect(both.page.getByText("The engine is off while you have a game in progress")).toBeVisible();
  await expect(both.button("Analyse")).toHaveCount(0);
  expect(both.page.workers()).toEqual([]);
});

test("a worker that is slow to start still searches its first position", async ({ server, person }) => {
  const ada = await person();
  await limitEngine(ada, { time: 10_000, depth: 2, threads: 1 });
  // By the worker's clock, setting up the engine takes a minute.
  await ada.page.route("**/worker-*.js", async (route) => {
    const response = await route.fetch();
    const late = `{ const now = performance.now.bind(performance), stringify = JSON.stringify; let lost = 0;
      performance.now = () => now() + lost;
      JSON.stringify = (...values) => { lost = 60_000; return stringify(...values); }; }`;
    await route.fulfill({ response, body: late + (await response.text()) });
  });
  await openRecord(server, ada, recordOf({ rules: "omok" }, stonesOf("E5 I5 A1 I6 A3 I4 A5 I3")));
  await press(ada, "End");
  await ada.button("Analyse").click();
  await expect(candidates(ada).first()).toContainText("Loses in 1");
});
