import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { act, file, rows, seed, sgf } from "./support/archive";
import { expect, test } from "./support/fixtures";
import { inspect } from "./support/inspect";

const TWO = sgf("GN[First]RU[0]DT[2021]", { seed: 1 }) + sgf("GN[Second]RU[0]DT[2020]", { seed: 2 });

/** As a file manager would. */
async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of files) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.dispatchEvent("h1", "dragenter", { dataTransfer });
  await expect(page.getByText("Drop to import")).toBeVisible();
  await page.dispatchEvent("h1", "drop", { dataTransfer });
}

async function download(person) {
  const [saved] = await Promise.all([
    person.page.waitForEvent("download"),
    person.dialogButton("Download").click(),
  ]);
  return { name: saved.suggestedFilename(), text: readFileSync(await saved.path(), "utf8") };
}

test("files are imported by drop, picker and paste, and a guess is corrected before it is stored", async ({
  server,
  person,
}) => {
  const visitor = await person();
  const { page } = visitor;
  const dialog = page.getByRole("dialog");
  await page.goto(`http://tengen.test:${server.port}/archive`);
  await expect(visitor.button("Import")).toBeVisible();
  await drop(page, {
    "<b>three.sgf": `${TWO}\n(;FF[4]GM[4]SZ[15];B[zz])`,
    "letter.txt": "Dear friend, this is no game.",
  });
  await expect(dialog).toContainText("Added: 2 games");
  await expect(dialog).toContainText("Nobody else can see them until you publish them");
  await expect(dialog.getByRole("region", { name: "What went wrong" }).getByRole("listitem")).toHaveText([
    /^<b>three\.sgf · Game 3 · Line 2, column \d+A point lies off the board\..*zz/,
    /^letter\.txt.*not a game record in any format/,
  ]);
  await inspect(visitor, "an import's report");
  expect((await (await fetch(`${server.url}/api/games`)).json()).games).toEqual([]);
  await visitor.dialogButton("Go to My games").click();
  await expect(rows(visitor)).toHaveText([/First.*Private/, /Second.*Private/]);

  const pick = async () => {
    await visitor.button("Import").click();
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      visitor.dialogButton("Choose files").click(),
    ]);
    await chooser.setFiles([file("again.sgf", TWO), file("Khai cuộc.txt", "h8 i9 h8")]);
    await expect(dialog.getByRole("combobox", { name: "Khai cuộc.txt" })).toHaveValue("freestyle");
  };
  await pick();
  await visitor.dialogButton("Cancel").click();
  await page.reload();
  await expect(rows(visitor)).toHaveCount(2);
  await pick();
  await dialog.getByRole("combobox").selectOption("Renju");
  await visitor.dialogButton("Import 1 game").click();
  await expect(dialog).toContainText(/Added: 1 game.*Already in My games: 2 games/);
  await expect(dialog).toContainText("It was read as 15×15");
  await expect(dialog).toContainText(
    /Khai cuộc\.txt · Game 1Move 3 breaks a rule: the point already has a stone/,
  );
  await visitor.dialogButton("Done").click();
  await expect(rows(visitor)).toHaveText([/^Khai cuộc.*Renju 15×15/, /First/, /Second/]);

  await page.getByRole("searchbox").fill(sgf("GN[Pasted]RU[0]", { seed: 3 }));
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+X");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ControlOrMeta+V");
  await expect(visitor.heading).toHaveText("Pasted");
  await page.goBack();
  await expect(rows(visitor)).toHaveCount(4);

  await page.getByRole("link", { name: "Tengen" }).click();
  await expect(visitor.button("Play a friend")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(dialog).toContainText("Already in My games: 1 game");
  await dialog.getByRole("link", { name: /Pasted/ }).click();
  await expect(visitor.heading).toHaveText("Pasted");
  await drop(page, { "one.sgf": sgf("GN[Dropped]RU[0]", { seed: 5 }) });
  await expect(visitor.heading).toHaveText("Dropped");
  await page.getByRole("link", { name: "Find this position" }).click();
  await expect(page.locator(".findings .card-row")).toHaveText([/Dropped/]);

  await page.getByLabel("Language").selectOption("vi");
  await visitor.button("Nhập ván").click();
  await dialog.getByRole("textbox", { name: "dán" }).fill(sgf("GN[Typed]RU[0]", { seed: 4 }));
  await inspect(visitor, "the ways to import, in Vietnamese");
  await server.kill();
  await visitor.dialogButton("Nhập từ văn bản").click();
  await expect(dialog).toContainText("Không nhập được: 1");
  await server.start();
  await visitor.dialogButton("Thử lại").click();
  await expect(visitor.heading).toHaveText("Typed");
});

test("one game, a search and everything are exported, with a word on what a format loses", async ({
  server,
  person,
}) => {
  const secret = await seed(
    server,
    [
      sgf("GN[Ván hay]PB[Đức]RU[4]DT[2021]", { seed: 1, comment: "A fine move" }),
      "(;FF[4]GM[4]SZ[15]GN[Puzzle]RU[0]DT[2020]AB[aa][bb];W[cc])",
    ],
    { published: true },
  );
  const visitor = await person();
  const { page } = visitor;
  const verdict = page.getByRole("dialog").getByRole("status");
  await page.goto(`${server.url}/archive`);
  await act(visitor, "Puzzle", "Export");
  await expect(verdict).toHaveText("Nothing is lost.");
  await page.getByRole("radio", { name: "Piskvork" }).check();
  await expect(verdict).toContainText("cannot hold a game with set-up stones");
  await expect(visitor.dialogButton("Download")).toBeDisabled();
  await visitor.dialogButton("Close").click();
  await act(visitor, "Ván hay", "Export");
  await expect(verdict).toContainText(/Not kept: .*comments/);
  expect(await download(visitor)).toEqual({
    name: "renju-Ván-hay.psq",
    text: expect.stringMatching(/^Piskvorky 15x15/),
  });

  await visitor.button("Export").click();
  await page.getByRole("radio", { name: "Gomoku Board" }).check();
  await expect(verdict).toContainText(/The file will hold 1 game.*left out that have set-up stones/);
  await inspect(visitor, "exporting");
  expect(JSON.parse((await download(visitor)).text).games.map(({ name }) => name)).toEqual(["Ván hay"]);

  await page.evaluate((secret) => localStorage.setItem("tengen.device", JSON.stringify({ secret })), secret);
  await page.goto(`${server.url}/my-games`);
  await act(visitor, "Puzzle", "Hide");
  await page.getByRole("searchbox").fill("duc");
  await expect(page).toHaveURL(/q=duc/);
  await visitor.button("Export").click();
  await page.getByRole("radio", { name: "SGF" }).check();
  expect((await download(visitor)).text.match(/GN\[.*?\]/g)).toEqual(["GN[Ván hay]"]);
  await visitor.button("Export").click();
  await page.getByRole("radio", { name: "All my games" }).check();
  await page.getByRole("radio", { name: "Tengen’s JSON" }).check();
  const all = await download(visitor);
  expect(JSON.parse(all.text)).toHaveLength(2);

  await visitor.button("Import").click();
  await page.locator("input[type=file]").setInputFiles(file(all.name, all.text));
  await expect(page.getByRole("dialog")).toContainText(/Nothing was added.*Already in My games: 2 games/);
});

test("a dropped folder gives the games in all its folders, and an empty one says that it has none", async ({
  server,
  person,
}) => {
  const outputPath = (name: string) => test.info().outputPath(name);
  const visitor = await person();
  const { page } = visitor;
  const browser = await page.context().newCDPSession(page);
  const dropFolder = async (name: string) => {
    const data = { items: [], files: [outputPath(name)], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const)
      await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  };
  for (const folder of ["no-records", "games/2020"]) mkdirSync(outputPath(folder), { recursive: true });
  writeFileSync(outputPath("games/2020/two.sgf"), TWO);
  await page.goto(`${server.url}/my-games`);
  await expect(visitor.button(/^Import/).first()).toBeVisible();

  await dropFolder("no-records");
  await expect(page.getByRole("dialog")).toContainText("no-records");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await dropFolder("games");
  await expect(rows(visitor)).toHaveText([/First/, /Second/]);
});
