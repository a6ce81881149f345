import { expect, test } from "./support/fixtures";
import { becomeDevice, comment, importFile } from "./support/viewer";

test("open pages lose a removed name at once, play on, and say that their room was removed", async ({
  game,
  person,
  server,
}) => {
  const { black, white, room } = await game({ black: { viewport: { width: 1440, height: 900 } } });
  const field = black.page.getByRole("textbox", { name: "Message" });
  await field.fill("Hello, Bo!");
  await field.press("Enter");
  await expect(black.page.locator(".chat-line")).toHaveText(["Ada Hello, Bo!"]);

  const student = await person();
  const { id, device } = await importFile(server, "(;GM[4]SZ[9]PB[Cy]PW[Bo]C[Bo resigns])");
  const { study } = await server.post("studies", { game: id }, { "Tengen-Device": device });
  await becomeDevice(student, device);
  await student.page.goto(`${server.url}/g/${study}`);
  await expect(comment(student)).toContainText("Bo resigns");

  await server.run("remove-name", "bo", "--yes");
  await expect(black.page.locator(".chat-line")).toHaveText(["Ada Hello, …!"]);
  await expect(comment(student)).toContainText("… resigns");
  for (const { page } of [black, white, student]) {
    // What has been read out to a screen reader is past recall.
    await expect(page.getByText(/\bBo\b/).filter({ hasNotText: "Ada says" })).toHaveText([]);
  }
  await white.turn("D4");
  await black.sees("E5", "D4");

  await server.run("remove-room", room);
  for (const { page } of [black, white]) {
    await expect(page.getByText("Whoever runs this server has removed this game.")).toBeVisible();
  }
  await server.run("remove", study);
  await expect(student.page.getByText("This study has been deleted").first()).toBeVisible();
});
