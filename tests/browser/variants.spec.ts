import { expect, PHONE, test } from "./support/fixtures";
import { alternate, point, set, sit, spoken } from "./support/table";

test("Omok's timed, open and immediate windows", async ({ server, person }) => {
  const [black, white] = await Promise.all([person(), person(PHONE)]);
  const omok = (options: object) => sit(server, { rules: "omok", options }, black, white);
  const countdown = black.page.getByRole("timer", { name: "Seconds until the turn passes" });

  await test.step("a timed window counts down, and passes the turn by itself", async () => {
    await omok({ window: "timed", window_ms: 60_000 });
    await set(white, "A1");
    await expect(spoken(white)).toContainText("Your turn ends in 60 s.");
    await expect(countdown).toHaveText(/^[45]\d$/);
    await white.done();
    await expect(countdown).toHaveCount(0);
    await omok({ window: "timed", window_ms: 1_000 });
    await set(white, "A1");
    await expect(black.status).toHaveText("Your turn. Place a stone.");
    await expect(countdown).toHaveCount(0);
  });

  await test.step("an open window lets the last mover remove, under the opponent's preview", async () => {
    await omok({ window: "open" });
    await expect(white.button("Done")).toHaveCount(0);
    await expect(white.page.getByRole("switch")).toHaveCount(0);
    await alternate(white, black, "F5 A1 G5 H5");
    await expect(black.status).toHaveText("You may still remove a ringed pair, until your opponent moves.");
    await white.sees("E5 A1 H5", "F5 G5");
    await white.tap("C3");
    await black.click("F5");
    await white.sees("E5 A1 H5", "");
    await white.button("Place C3").tap();
    await black.sees("E5 A1 H5", "C3");
    await expect(black.page.locator(".turn")).toHaveText(["1E5", "2F5", "3A1", "4G5", "5H5F5–G5", "6C3"]);
  });

  await test.step("in the classic game a pair goes at once, the mover's own too", async () => {
    await omok({ window: "immediate" });
    await alternate(white, black, "F5 H5 G5");
    await black.sees("E5 H5", "");
    await expect(black.card(0)).toContainText("2 taken");
    await expect(black.page.locator(".turn").last()).toHaveText("4G5F5–G5");
    await expect(black.status).toHaveText("Your turn. Place a stone.");
  });
});

test("Renju with Swap2: each step is guided, and forbidden points are marked", async ({ server, person }) => {
  const [ada, bo, watcher] = await Promise.all([person(), person(), person()]);
  const terms = { rules: "renju", options: { opening: "swap2" }, board: { walls: [point("A9")] } };
  await sit(server, terms, ada, bo, watcher);
  await expect(ada.card(0)).toContainText("First player");
  await expect(ada.card(0)).not.toContainText("taken");
  await set(ada, "D5");
  await expect(ada.status).toHaveText("Place opening stone 2 of 3. It is white.");
  await expect(bo.status).toHaveText("Your opponent is placing the three opening stones.");
  await ada.hover("A1");
  await expect(ada.marked("ghost")).toHaveAttribute("data-side", "1");
  await ada.hover("A9");
  await expect(ada.marked("ghost")).toHaveCount(0);
  await set(ada, "A1");
  await set(ada, "C5");
  await expect(watcher.status).toHaveText("The second player is deciding on a colour.");
  await expect(bo.button("Take Black")).toBeVisible();
  await set(bo, "I1");
  await expect(bo.status).toHaveText("Place the fifth stone. It is black.");
  await set(bo, "E6");
  await expect(watcher.page.locator(".opening-guide")).toContainText("once the colours are settled");
  await ada.button("Take White").click();
  await expect(ada.status).toHaveText("You play White. Place a stone.");
  await expect(watcher.card(1)).toContainText("Black");
  await expect(watcher.button("First player takes White.")).toBeVisible();

  await alternate(ada, bo, "I9 E7 I3");
  await expect(bo.status).toHaveText("Your turn. Place a stone. The marked points are forbidden.");
  await expect(spoken(bo)).toContainText("Forbidden: E5.");
  await expect(watcher.board.locator(".mark-forbidden")).toHaveAttribute("data-point", `${point("E5")}`);
  await bo.click("E5");
  await expect(bo.banners).toContainText("That point is forbidden for Black");
  await expect(bo.marked("ghost")).toHaveCount(0);
  await bo.sees("D5 C5 E6 E7", "A1 I1 I9 I3");
});

test("a five through a portal and across the seam is drawn in parts", async ({ server, person }) => {
  const [black, white] = await Promise.all([person(), person()]);
  const board = { portals: [[point("D7"), point("H3")]], torus: true };
  await sit(server, { rules: "standard", board }, black, white);
  await black.click("D7");
  await expect(black.banners).toHaveText("No stone can stand on a wall or a portal.");
  await alternate(black, white, "B7 A1 C7 C1 I3 E1 A3 G1 B3");
  await expect(white.status).toHaveText("You lostFive in a row");
  await expect(white.board.locator(".mark-win polyline")).toHaveCount(3);
});
