import { expect, test } from "./support/fixtures";

test("on plain http at a name that is not localhost, Copy and play work", async ({ server, person }) => {
  const site = `http://tengen.test:${server.port}`;
  const [black, white] = await Promise.all([person(), person()]);
  const invite = await black.create(site);
  expect(await black.page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([
    false,
    false,
  ]);
  expect(invite).toContain(`${site}/r/${black.room}#invite=`);

  await black.page.getByRole("group", { name: "Invite link" }).getByRole("button", { name: "Copy" }).click();
  await expect(black.button("Copied")).toBeVisible();
  await black.button("Change your name").click();
  const field = black.page.getByRole("textbox");
  await field.evaluate((input) => input.removeAttribute("maxlength"));
  await field.press("ControlOrMeta+v");
  await expect(field).toHaveValue(invite);
  await black.button("Cancel").click();

  await white.join(invite);
  await white.turn("A1");
  await black.sees("E5", "A1");
});

test("a link that works only on this computer says so, and how to reach a distant friend", async ({
  server,
  person,
}) => {
  const host = await person({ permissions: ["clipboard-read", "clipboard-write"] });
  const invite = await host.create(server.url);
  await expect(host.page.getByText("These links work only on this computer.")).toBeVisible();
  await host.page.getByText("Is your friend somewhere else?").click();
  await expect(host.page.getByText("--public-url")).toBeVisible();
  await host.button("Copy").first().click();
  await expect(host.button("Copied")).toBeVisible();
  expect(await host.page.evaluate(() => navigator.clipboard.readText())).toBe(invite);
});

test("links use the public address when the server has one", async ({ server, person }) => {
  await server.kill();
  await server.start("--public-url", "https://play.example.org");
  const host = await person();
  expect(await host.create(server.url)).toContain("https://play.example.org/r/");
  expect(await host.link("Watch link")).toBe(`https://play.example.org/r/${host.room}`);
  await expect(host.page.getByText("These links work only")).toHaveCount(0);
});
