import { expect, test } from "./support/fixtures";
import { expectToFit, inspect } from "./support/inspect";
import { openRecord, recordOf, stonesOf } from "./support/viewer";

test.describe("with a password for rooms", () => {
  test.use({ flags: [["--room-password", "cờ vây 바둑"], { scope: "test" }] });

  test("it is asked for once and remembered, and a friend needs none", async ({ server, person }) => {
    const [host, friend] = await Promise.all([person(), person()]);
    const field = host.page.getByLabel("Password", { exact: true });
    const answer = async (password: string) => {
      await field.fill(password);
      await field.press("Enter");
    };
    await host.page.goto(server.url);
    await host.button("Play a friend").click();
    await host.dialogButton("Cancel").click();
    await expect(host.page.getByRole("alert")).toContainText("needs its host’s password");
    await host.button("Play a friend").click();
    await expect(field).toBeFocused();
    await answer("cờ tướng");
    await expect(host.page.getByRole("dialog")).toContainText("That is not the password");
    await inspect(host, "the password's prompt");
    await answer("cờ vây 바둑");
    await friend.join(await host.link("Invite link"));

    await host.page.goto(`${server.url}/new`);
    await host.button("Create the game").click();
    await expect(host.heading).toHaveText("Invite a friend");

    await server.kill();
    await server.start("--room-password", "another");
    await host.page.goto(`${server.url}/how-to-play`);
    await host.button("Play a friend").click();
    await answer("another");
    await expect(host.heading).toHaveText("Invite a friend");
  });

  test("it is asked for over the dialog that plays from a position", async ({ server, person }) => {
    const host = await person();
    await openRecord(server, host, recordOf({ rules: "freestyle" }, stonesOf("E5 F5")));
    await host.button("Play from here").click();
    await host.dialogButton("Create the game").click();
    await host.page.getByLabel("Password", { exact: true }).fill("cờ vây 바둑");
    await host.dialogButton("Start the game").click();
    await expect(host.heading).toHaveText("Invite a friend");
  });

  test("it is asked for to publish an import", async ({ server, person }) => {
    const owner = await person();
    const id = await openRecord(server, owner, recordOf({ rules: "freestyle" }, stonesOf("E5 F5")));
    await owner.page.goto(`${server.url}/my-games`);
    await owner.button(/^Actions: /).click();
    await owner.page.getByRole("menuitem", { name: "Publish" }).click();
    await owner.dialogButton("Publish").click();
    const prompt = owner.page.getByRole("dialog", { name: "Password for publishing" });
    await prompt.getByLabel("Password", { exact: true }).fill("cờ vây 바둑");
    await prompt.getByRole("button", { name: "Publish" }).click();
    await expect(owner.page.getByRole("dialog")).toHaveCount(0);
    expect((await (await fetch(`${server.url}/api/games`)).json()).games).toMatchObject([{ id }]);
  });
});

test.describe("with a name, a language and a sub-path", () => {
  const name = `<b>"Câu lạc bộ" $& cờ caro Hà Nội WWWW`;
  const flags = ["--site-name", name, "--default-language", "vi", "--base-path", "/club/go"];
  test.use({ flags: [flags, { scope: "test" }] });

  test("the pages have them, and a link from before the sub-path leads into it", async ({
    server,
    person,
  }) => {
    const [french, english] = await Promise.all([person({ locale: "fr-FR" }), person()]);
    await french.page.goto(`${server.url}/club/go`);
    await expect(french.page).toHaveTitle(`Chơi cờ caro, cờ vây cùng bạn bè · ${name}`);
    await expect(french.page.getByRole("banner").getByRole("link").first()).toHaveText(name);
    await expectToFit(french.page, "a long name");

    const { room, invite } = await server.post("rooms", { game: { rules: "omok" } });
    await english.join(`${server.url}/r/${room}#invite=${invite}`);
    await expect(english.page).toHaveURL(`${server.url}/club/go/r/${room}`);
  });
});

test("the privacy page gives this server's own time for rooms, and its contact", async ({
  server,
  person,
}) => {
  const visitor = await person();
  const { page } = visitor;
  await page.goto(server.url);
  await page.getByRole("link", { name: "Privacy" }).click();
  await expect(page.getByText("nothing has happened in the room for 30 days")).toBeVisible();
  await inspect(visitor, "privacy");

  await server.kill();
  await server.start("--keep-abandoned", "0", "--contact", "<b>The club</b>, host@example.org");
  await visitor.button("Settings").click();
  const [beside] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("dialog").getByRole("link", { name: "Privacy" }).click(),
  ]);
  await expect(beside.getByText("Kept until the host removes the room.")).toBeVisible();
  await expect(beside.getByText("Contact: <b>The club</b>, host@example.org")).toBeVisible();
  await expect(page.getByText("Contact:")).toHaveCount(0);
  expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
});

test("the policy stops inline code, markup made of text, and requests to other sites", async ({
  server,
  browser,
}) => {
  // Not a `person`, for whom each of these would fail the test.
  const page = await browser.newPage();
  await page.goto(server.url);
  await page.evaluate((elsewhere) => {
    const broken = new Set<string>();
    addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
      document.body.dataset.broken = [...broken.add(effectiveDirective)].sort().join(" ");
    });
    const attempts = [
      () => document.body.insertAdjacentHTML("beforeend", "<p>text</p>"),
      () => document.body.setAttribute("style", "color: red"),
      () => fetch(elsewhere),
      () => Object.assign(new Image(), { src: elsewhere }),
    ];
    return Promise.allSettled(attempts.map(async (attempt) => void (await attempt())));
  }, `http://tengen.test:${server.port}/healthz`);
  await expect(page.locator("body")).toHaveAttribute(
    "data-broken",
    "connect-src img-src require-trusted-types-for style-src-attr",
  );
  await page.close();
});
