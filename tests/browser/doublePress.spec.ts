import type { Locator } from "@playwright/test";
import { expect, PHONE, test } from "./support/fixtures";
import { type Person, playTurns } from "./support/person";
import { set, sit } from "./support/table";

type Spot = [number, number];

async function centreOf(control: Locator): Promise<Spot> {
  await expect(control).toBeEnabled();
  const box = await control.boundingBox();
  if (!box) throw new Error("The control is not drawn.");
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** The second click comes once the first has had its effect, however long that takes. */
async function doubleClick({ page }: Person, spot: Spot, effect: () => Promise<void>) {
  await page.mouse.click(...spot);
  await effect();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

/** The same with a finger. The taps are stamped 160 ms apart. */
async function doubleTap({ page }: Person, [x, y]: Spot, effect: () => Promise<void>) {
  const input = await page.context().newCDPSession(page);
  const tap = async (timestamp: number) => {
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  };
  const now = Date.now() / 1000;
  await tap(now);
  await effect();
  await tap(now + 0.16);
}

test("a double press acts once where the first press changes what is under it", async ({
  server,
  person,
}) => {
  const [ada, bo] = await Promise.all([person(), person(PHONE)]);
  await sit(server, { rules: "omok" }, ada, bo);

  await test.step("Place does not go on to Done, and a quick second tap still confirms", async () => {
    await bo.tap("F5");
    await doubleTap(bo, await centreOf(bo.button("Place F5")), () => expect(bo.button("Done")).toBeEnabled());
    // The room answers in order, so a Done that had been sent would show by the time that this offer does.
    await bo.button("Take back").press("Enter");
    await expect(bo.button("Withdraw")).toBeVisible();
    await bo.done();
    await ada.turn("A1");
    await expect(bo.button("Pass")).toBeEnabled();
    await doubleTap(bo, await bo.spot("G5"), () => expect(bo.button("Place G5")).toBeVisible());
    await bo.done();
  });

  await test.step("removing a pair does not play a stone in its place", async () => {
    await playTurns(ada, bo, "H5 A9");
    await expect(ada.button("Pass")).toBeEnabled();
    await doubleClick(ada, await ada.spot("F5"), () => ada.sees("E5 A1 H5", "A9"));
    await ada.place("B1");
    await ada.sees("E5 A1 H5 B1", "A9");
  });

  await test.step("an arrow repeats, and the counter keeps to the list's numbers", async () => {
    const back = await centreOf(ada.button("Previous move"));
    await doubleClick(ada, back, () => expect(ada.status).toContainText("Move 7 of 7"));
    await expect(ada.status).toContainText("Move 6 of 7");
    await ada.button("Back to live").click();
  });

  await test.step("a listing and an offer stand, and Accept leaves Auto Done alone", async () => {
    await ada.resign();
    const list = await centreOf(ada.button("List publicly"));
    await doubleClick(ada, list, async () => {
      await expect(ada.button("Stop listing")).toBeVisible();
      await expect(ada.page.locator("[aria-busy=true]")).toHaveCount(0);
    });
    const swap = await centreOf(ada.button(/^Swap & new/));
    await doubleClick(ada, swap, () => expect(ada.button("Withdraw")).toBeEnabled());
    await doubleTap(bo, await centreOf(bo.button("Accept")), () => bo.sees("E5", ""));
    await expect(bo.page.getByRole("switch")).not.toBeChecked();
    const live = await (await ada.page.request.get(`${server.url}/api/live`)).json();
    expect(live.playing).toEqual([ada.room]);
  });

  await test.step("taking White does not pass", async () => {
    await sit(server, { options: { opening: "swap2" } }, bo, ada);
    for (const name of ["A1", "B2", "C3"]) await set(bo, name);
    const take = await centreOf(ada.button("Take White"));
    await doubleClick(ada, take, () => expect(ada.button("Pass")).toBeEnabled());
    await set(ada, "D4");
    await expect(ada.page.locator(".move-list > li")).toHaveText([
      "1A1",
      "2B2",
      "3C3",
      "White chosen",
      "4D4",
    ]);
  });
});
