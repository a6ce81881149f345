import { act, rows, seed, sgf, tab } from "./support/archive";
import { expect, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { becomeDevice } from "./support/viewer";

const MARKUP = "<img src=x onerror=alert(1)>";

const NAMED = [
  sgf("PB[Nguyễn Văn Đức]PW[Trần Ánh]RU[4]RE[B+R]DT[2024-03-09]", { seed: 190, moves: 9 }),
  sgf("PB[김민준]PW[이서연]RU[0]RE[W+]DT[2023-07]", { seed: 191, comment: "흑의 삼삼을 놓쳤다" }),
  sgf(`PB[${MARKUP}]PW[${"W".repeat(40)}]RU[0]DT[2022]`, { seed: 192 }),
];

test("the public archive is searched through its address, and Back returns to the same place", async ({
  server,
  person,
}) => {
  const visitor = await person();
  const { page } = visitor;
  await page.goto(server.url);
  await page.getByRole("banner").getByRole("link", { name: "Archive" }).click();
  await expect(page.getByRole("heading", { name: "No public games yet" })).toBeVisible();

  const old = Array.from({ length: 70 }, (_, n) => sgf(`GN[Old ${n}]RU[0]DT[${2000 - n}]`, { seed: n }));
  await seed(server, [...NAMED, ...old], { published: true });
  await seed(server, [sgf("PB[Đức in private]RU[0]")]);
  await page.reload();
  await expect(rows(visitor).nth(0)).toContainText(/Đức.*Ánh.*Black won 9 moves.*Renju 15×15 9 Mar 2024/);
  await expect(rows(visitor).nth(1)).toContainText(/White won.*Jul 2023/);
  await expect(rows(visitor).nth(2)).toContainText(MARKUP);

  await expect(async () => {
    await page.keyboard.press("End");
    await expect(rows(visitor)).toHaveCount(73, { timeout: 1000 });
  }).toPass();
  const deep = page.getByRole("link", { name: /^Old 55 / });
  await deep.scrollIntoViewIfNeeded();
  const place = (await deep.boundingBox()).y;
  await deep.click();
  await expect(visitor.heading).toHaveText("Old 55");
  await page.goBack();
  await expect.poll(async () => (await deep.boundingBox())?.y).toBe(place);

  const box = page.getByRole("searchbox");
  for (const [words, found] of [
    ["nguyen duc", "Nguyễn Văn Đức"],
    ["삼삼", "김민준"],
    ["민준", "김민준"],
    ['<img "onerror', MARKUP],
  ]) {
    await box.fill(words);
    await expect(page).toHaveURL((url) => url.searchParams.get("q") === words);
    await expect(page.locator(".results[data-stale=false] .card-row")).toContainText([found]);
    await expect(rows(visitor)).toHaveCount(1);
  }
  await expect(box).toBeFocused();
  await page.goBack();
  await expect(box).toHaveValue("");

  await visitor.button("Filters").click();
  await page.getByLabel("From", { exact: true }).fill("2022-01-01");
  await expect(rows(visitor)).toHaveCount(3);
  await inspect(visitor, "the archive with its filters");
  await page.getByRole("combobox", { name: "Game" }).selectOption("Freestyle");
  await expect(rows(visitor)).toHaveCount(2);
  await page.getByRole("combobox", { name: "Result" }).selectOption("White won");
  await expect(page).toHaveURL(/\?from=2022-01-01&rules=freestyle&result=white$/);
  await page.reload();
  await expect(rows(visitor)).toHaveText([/김민준/]);
  await visitor.button("Remove the filter: White won").click();
  await expect(rows(visitor)).toHaveCount(2);

  await page.goto(`${server.url}/archive?player=tran&size=15&min_moves=9&max_moves=9&to=2024`);
  await expect(rows(visitor)).toHaveText([/Trần Ánh/]);
  await page.getByLabel("Language").selectOption("ko");
  await expect(rows(visitor)).toHaveText([/흑 승 9수.*2024년 3월 9일/]);
  await expect(visitor.button("필터")).toBeVisible();
  await page.getByLabel("언어").selectOption("en");
  await box.fill("nobody");
  await expect(page.getByRole("heading", { name: "No games match" })).toBeVisible();
  await page.goto(`${server.url}/archive?from=soon`);
  await expect(page.getByRole("alert")).toContainText("That search cannot be used");
  await visitor.button("Clear the search").click();
  await expect(rows(visitor).first()).toContainText("Đức");
});

test("a year or a month in the address shows as the first or last day that it covers", async ({
  server,
  person,
}) => {
  await seed(server, NAMED, { published: true });
  const visitor = await person();
  const { page } = visitor;
  const [from, until] = ["From", "Until"].map((name) => page.getByLabel(name, { exact: true }));
  await page.goto(`${server.url}/archive?from=2015&to=2024-02`);
  await visitor.button("Filters").click();
  await expect(from).toHaveValue("2015-01-01");
  await expect(until).toHaveValue("2024-02-29");
  await expect(rows(visitor)).toHaveCount(2);

  await until.fill("2024-03-09");
  await expect(page).toHaveURL(/\?from=2015&to=2024-03-09$/);
  await expect(rows(visitor)).toHaveCount(3);
  await page.goBack();
  await expect(until).toHaveValue("2024-02-29");
  await from.fill("");
  await expect(page).toHaveURL(/\?to=2024-02$/);
});

test("a late answer never replaces a newer one, and a failed list can be tried again", async ({
  server,
  person,
}) => {
  await seed(server, NAMED, { published: true });
  const visitor = await person();
  const { page } = visitor;
  const held = [];
  await page.route(/api.*q=duc/, (route) => held.push(route));
  await page.goto(`${server.url}/archive`);
  await page.getByRole("searchbox").fill("duc");
  await expect.poll(() => held.length).toBe(1);
  const [late] = held;
  await page.getByRole("searchbox").fill("서연");
  await expect(rows(visitor)).toHaveText([/이서연/]);
  await late.continue();
  await (await late.request().response()).finished();
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  await expect(rows(visitor)).toHaveText([/이서연/]);

  await server.kill();
  await page.getByRole("searchbox").fill("anh");
  await expect(page.getByRole("alert")).toContainText("The server does not answer");
  await expect(rows(visitor)).toHaveCount(0);
  await server.start();
  await visitor.button("Try again").click();
  await expect(rows(visitor)).toHaveText([/Trần Ánh/]);
});

test("a played game is public only while both players want it, and each has a copy of their own", async ({
  server,
  game,
}) => {
  const { black: ada, white: bo } = await game();
  await bo.turn("F5");
  await bo.resign();
  const listed = async () => (await (await fetch(`${server.url}/api/games`)).json()).games.length;
  await Promise.all([ada, bo].map(({ page }) => page.goto(`${server.url}/my-games`)));
  await expect(rows(ada)).toHaveText([/Ada.*Bo.*By link.*You won 2 moves.*Omok 9×9/]);
  await expect(rows(bo)).toHaveText([/You lost/]);

  await act(ada, "Ada – Bo", "Rename");
  await ada.page.getByRole("textbox", { name: "Name" }).fill(MARKUP);
  await ada.page.keyboard.press("Enter");
  await act(ada, MARKUP, "Publish");
  await expect(ada.page.getByRole("dialog")).toContainText("only while both players have published it");
  await ada.dialogButton("Publish").click();
  await expect(rows(ada)).toHaveText([/Listed only if both publish/]);
  expect(await listed()).toBe(0);
  await act(bo, "Ada – Bo", "Publish");
  await bo.dialogButton("Publish").click();
  await tab(bo, "Public games").click();
  await expect(bo.page).toHaveURL(/archive$/);
  await act(bo, "Ada – Bo", "Take out of the public archive");
  expect(await listed()).toBe(1);
  await bo.dialogButton("Take out").click();
  await expect(bo.page.getByRole("heading", { name: "No public games yet" })).toBeVisible();

  await act(ada, MARKUP, "Delete");
  await expect(ada.page.getByRole("dialog")).toContainText("The other player keeps theirs");
  await ada.dialogButton("Delete").click();
  await expect(ada.page.getByRole("heading", { name: "No games yet" })).toBeVisible();
  await tab(bo, "My games").click();
  await expect(rows(bo)).toHaveText([/You lost/]);
});

test("My games are grouped, hidden and deleted, and a private link carries them to another device", async ({
  server,
  person,
}) => {
  const site = `http://tengen.test:${server.port}`;
  const holding = async (games) => {
    const [one, secret] = await Promise.all([person(), seed(server, games)]);
    await one.page.addInitScript(
      (secret) => localStorage.setItem("tengen.device", JSON.stringify({ secret })),
      secret,
    );
    return one;
  };
  const titled = (...names) =>
    names.map((name, n) => sgf(`GN[${name}]RU[0]DT[${2020 - n}]`, { seed: name.length }));
  const laptop = await holding(titled("One", "Four", "Three", "Eleven"));
  const phone = await holding(titled("From the phone"));
  const { page } = laptop;
  await page.goto(`${site}/my-games`);

  await laptop.button("Actions: One").press("Enter");
  await expect(page.getByRole("menuitem", { name: "Rename" })).toBeFocused();
  await inspect(laptop, "a game's menu");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(rows(laptop)).toHaveText([/Four/, /Three/, /Eleven/]);
  await expect(rows(laptop).first().getByRole("link")).toBeFocused();
  await laptop.button("Show hidden 1").click();
  await act(laptop, "One", "Stop hiding");
  await laptop.button("Show hidden 0").click();

  await laptop.button("Select").click();
  await page.getByRole("checkbox", { name: "One" }).check();
  await page.getByRole("checkbox", { name: "Three" }).click({ modifiers: ["Shift"] });
  await expect(page.getByText("3 selected")).toBeVisible();
  await page.getByRole("checkbox", { name: "Four" }).uncheck();
  await expect(laptop.button("Publish")).toBeEnabled();
  await inspect(laptop, "selecting");
  await laptop.button("Move to a group").click();
  await expect(laptop.dialogButton("Seed")).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("textbox", { name: "Group" }).fill("Giải & co");
  await laptop.dialogButton("Save").click();
  await laptop.button("Giải & co 2").click();
  await expect(rows(laptop)).toHaveText([/One/, /Three/]);
  await act(laptop, "Giải & co", "Delete its games");
  await laptop.dialogButton("Delete").click();
  await expect(rows(laptop)).toHaveText([/Four/, /Eleven/]);

  const makeLink = async (button) => {
    await laptop.button("Other devices").click();
    await laptop.dialogButton(button).click();
    return laptop.link("Private link to My games");
  };
  const replaced = await makeLink("Make a private link");
  await laptop.dialogButton("Copy").click();
  await expect(laptop.dialogButton("Copied")).toBeVisible();
  await laptop.dialogButton("Close").click();
  const link = await makeLink("Replace the link");
  await laptop.dialogButton("Close").click();

  await phone.page.goto(replaced);
  await phone.button("Bring my games here").click();
  await expect(phone.page.getByRole("alert")).toContainText("has been replaced");
  await inspect(phone, "the page of a private link");
  await phone.page.goto(link);
  await expect(phone.page).toHaveURL(`${site}/my-games`);
  await phone.button("Cancel").click();
  await expect(rows(phone)).toHaveText([/From the phone/]);
  await phone.page.goto(link);
  await phone.button("Bring my games here").click();
  await expect(rows(phone)).toHaveText([/From the phone/, /Four/, /Eleven/]);

  await page.reload();
  await expect(rows(laptop)).toHaveCount(3);
  await laptop.button("Other devices").click();
  await expect(page.getByRole("dialog")).toContainText("2 browsers share these games");
  await laptop.dialogButton("Stop sharing").click();
  await page
    .getByRole("dialog", { name: "Stop sharing your games?" })
    .getByRole("button", { name: "Stop sharing" })
    .click();
  await expect(laptop.dialogButton("Make a private link")).toBeVisible();
  await phone.page.reload();
  await expect(phone.page.getByRole("heading", { name: "No games yet" })).toBeVisible();
});

test("Select all says when there are more games than it has taken", async ({ server, person }) => {
  const games = Array.from({ length: 200 }, (_, n) => sgf("RU[0]", { seed: n }));
  const [owner, device] = await Promise.all([person(PHONE), seed(server, games)]);
  const { page } = owner;
  const [all, more] = [
    page.getByRole("checkbox", { name: /^Select all/ }),
    page.getByText("More games follow"),
  ];
  await becomeDevice(owner, device);
  await page.goto(`${server.url}/my-games`);
  await owner.button("Select").tap();
  await all.check();
  await expect(more).toBeVisible();
  await inspect(owner, "more than are selected");
  await all.uncheck();
  await expect(more).toBeHidden();
});
