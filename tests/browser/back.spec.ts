import { expect, PHONE, test } from "./support/fixtures";

test("on a phone, Back closes what is open before it leaves the room", async ({ game }) => {
  const { black: ada, room } = await game({ black: PHONE });
  const back = () => ada.page.evaluate(() => history.back());
  const dialogs = ada.page.locator("dialog");
  await ada.button("Chat").click();
  await expect(ada.page.locator(".chat-slot")).toBeVisible();
  await back();
  await expect(ada.page.locator(".chat-slot")).toBeHidden();

  await ada.button("Share").click();
  await ada.button("QR code").first().click();
  for (const open of [2, 1]) {
    await expect(dialogs).toHaveCount(open);
    await back();
  }
  await expect(dialogs).toHaveCount(0);
  expect(ada.room).toBe(room);

  await test.step("a dialog closed by its button costs no further step", async () => {
    await ada.button("Share").click();
    await ada.dialogButton("Close").click();
    await back();
    await expect(ada.button("Play a friend")).toBeVisible();
  });
});
