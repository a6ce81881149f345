import { expect, PHONE, test } from "./support/fixtures";
import { resize, WINDOWS } from "./support/inspect";
import type { Person } from "./support/person";
import { openBoard } from "./support/studio";
import { openRecord, recordOf, stonesOf } from "./support/viewer";

/** Opens a dialog in each size of window. Its title and whatever has the focus must be in sight. */
async function opensAtTop({ page }: Person, open: () => Promise<void>, focused?: string) {
  const dialog = page.getByRole("dialog");
  for (const size of WINDOWS) {
    await resize(page, size);
    await open();
    await expect(dialog.getByRole("heading").first()).toBeInViewport({ ratio: 1 });
    await expect(dialog.locator(":focus")).toBeInViewport();
    if (focused) await expect(dialog.getByRole("button", { name: focused, exact: true })).toBeFocused();
    expect(await dialog.evaluate(({ scrollTop }) => scrollTop), `${size.width}×${size.height}`).toBe(0);
    await page.keyboard.press("Escape");
    await expect(dialog).toHaveCount(0);
  }
}

test("a game's tall dialogs open at their top", async ({ server, person }) => {
  const reader = await person(PHONE);
  await openRecord(server, reader, recordOf({ rules: "freestyle" }, stonesOf("E5 F5 E6 F6")));
  await opensAtTop(reader, () => reader.button("Play from here").tap());
  await opensAtTop(reader, () => reader.button("Export").tap());
});

test("the study board's New game opens at its top, with the focus on its button", async ({
  server,
  person,
}) => {
  const host = await person();
  await openBoard(server, host);
  await opensAtTop(host, () => host.page.keyboard.press("n"), "Start the game");
});

test("Enter in Play from here makes the room", async ({ server, person }) => {
  const reader = await person();
  await openRecord(server, reader, recordOf({ rules: "freestyle" }, stonesOf("E5 F5 E6 F6")));
  await reader.button("Play from here").press("Enter");
  await expect(reader.button("Create the game")).toBeFocused();
  await reader.page.keyboard.press("Enter");
  await expect(reader.heading).toHaveText("Invite a friend");
});
