import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import type { Person } from "./support/person";
import { call, newGame, openBoard, savedId, untilWritten } from "./support/studio";

const dialog = ({ page }: Person, name: string) => page.getByRole("dialog", { name, exact: true });
const rows = (person: Person) => dialog(person, "Games").getByRole("link");

function press(person: Person, title: string, name: string) {
  return dialog(person, title).getByRole("button", { name, exact: true }).click();
}

async function choose(person: Person, subject: string, action: string) {
  await press(person, "Games", `Actions: ${subject}`);
  await person.page.getByRole("menuitem", { name: action }).click();
}

async function download(person: Person, title: string, button: string) {
  const [saved] = await Promise.all([person.page.waitForEvent("download"), press(person, title, button)]);
  return readFileSync(await saved.path(), "utf8");
}

function give(person: Person, title: string, name: string, content: string | Buffer) {
  const file = { name, mimeType: "application/json", buffer: Buffer.from(content) };
  return dialog(person, title).locator("input[type=file]").setInputFiles(file);
}

async function expectImport(person: Person, content: string | Buffer, report: RegExp) {
  await give(person, "Games", "games.json", content);
  await expect(dialog(person, "Import report")).toContainText(report);
  await press(person, "Import report", "Done");
}

test("games are named, grouped, found, opened, and brought back after a deletion", async ({
  server,
  person,
}) => {
  const host = await person();
  const { page } = host;
  await openBoard(server, host);
  await call(host, "h8 i9");
  await newGame(host, { size: 9 });
  await call(host, "e5");
  await host.button("Games").click();
  await expect(rows(host)).toHaveText([/On the board.*1 move.*9×9/, /2 moves.*15×15/]);

  await dialog(host, "Games").getByRole("listitem").last().getByRole("button").click();
  await page.getByRole("menuitem", { name: "Name and group" }).click();
  await page.getByLabel("Name", { exact: true }).fill("<b>Chung kết");
  await page.getByLabel("Group", { exact: true }).fill("Cúp");
  await page.keyboard.press("Enter");
  await page.getByRole("searchbox").fill("KET cup");
  await expect(rows(host)).toHaveText([/^<b>Chung kết/]);
  await rows(host).click();
  await host.sees("H8", "I9");
  await page.reload();
  await expect(host.heading).toHaveText("<b>Chung kết");

  await host.button("Games").click();
  await press(host, "Games", "Cúp 1");
  await choose(host, "<b>Chung kết", "Make a copy");
  await choose(host, "2 games", "Delete these games");
  await expect(rows(host)).toHaveText([/9×9/]);
  await host.sees("", "");
  await inspect(host, "the saved games");
  await press(host, "Games", "Undo");
  await expect(rows(host)).toHaveText([/\(copy\)Cúp/, /kếtOn the board/]);
  await host.sees("H8", "I9");

  await page.goto(`${server.url}/local?rules=freestyle`);
  await host.button("Start the game").click();
  await host.place("C3");
  await untilWritten(host);
  await openBoard(server, host);
  await host.button("Games").click();
  await dialog(host, "Games")
    .getByRole("listitem")
    .filter({ hasText: "Unfinished" })
    .getByRole("button")
    .click();
  await page.getByRole("menuitem", { name: "Continue playing" }).click();
  await expect(host.button("Resign")).toBeVisible();
  await host.sees("C3", "");
});

test("an export is known as own, unknown or trusted, and is refused once it is changed", async ({
  server,
  person,
}) => {
  const [ada, bo] = await Promise.all([person(), person()]);
  await openBoard(server, ada);
  await call(ada, "h8 i9");
  await ada.button("Games").click();
  await press(ada, "Games", "Export all");
  const signed = await download(ada, "Export", "Download");
  expect(JSON.parse(signed)).toMatchObject({
    format: "gomoku-board",
    games: [
      {
        size: 15,
        nodes: [
          [0, 7, 7],
          [1, 8, 6],
        ],
        cur: 2,
      },
    ],
  });
  await expectImport(
    ada,
    signed,
    /Already here, the same or newer: 1 game.*Signed with this browser’s own key/,
  );
  await press(ada, "Games", "Keys");
  const code = await ada.page.locator(".key-code").innerText();
  const keyFile = await download(ada, "Signatures and keys", "Public key file");

  // Plain http cannot sign, and checks all the same.
  await bo.page.goto(`http://tengen.test:${server.port}/board`);
  await bo.button("Games").click();
  const changed = signed.replace("[1,8,6]", "[1,8,7]");
  await expectImport(bo, changed, /Nothing was added.*changed after it was signed/);
  await expectImport(bo, signed.slice(1), /Nothing was added/);
  await expect(dialog(bo, "Games")).toContainText("No games yet");
  const fromNotepad = Buffer.from(`\uFEFF${JSON.stringify(JSON.parse(signed), null, 2)}`, "utf16le");
  await expectImport(bo, fromNotepad, new RegExp(`Added: 1 game.*Signed with an unknown key.*${code}`));

  await press(bo, "Games", "Keys");
  await expect(dialog(bo, "Signatures and keys")).toContainText("this page is on plain http");
  await bo.page.getByLabel("Whose key").fill("Ada");
  await give(bo, "Signatures and keys", "key.json", keyFile);
  await expect(bo.page.getByRole("list", { name: "Trusted keys" })).toHaveText(`Ada${code}`);
  await bo.page.reload();
  await bo.button("Games").click();
  await expectImport(bo, signed, /Signed with a trusted key: Ada/);
  await rows(bo).click();
  await bo.sees("H8", "I9");
  await call(bo, "j10");
  await bo.button("Games").click();
  await press(bo, "Games", "Export all");
  await expect(dialog(bo, "Export")).toContainText("this page is on plain http");
  const unsigned = await download(bo, "Export", "Download");

  await press(ada, "Signatures and keys", "Close");
  await expectImport(ada, unsigned, /Replaced by a newer version: 1 game.*Not signed/);
  await ada.sees("H8 J10", "I9");
  await press(ada, "Games", "Undo");
  await ada.sees("H8", "I9");
  await give(ada, "Games", "games.json", unsigned);
  await press(ada, "Import report", "Keep mine too");
  await press(ada, "Import report", "Done");
  await expect(rows(ada)).toHaveText([/On the board.*3 moves/, /\(earlier\).*2 moves/]);

  // More than are stored or read at a time.
  const many = Array.from({ length: 450 }, (_, id) => ({ id: `g${id}`, size: 9, nodes: [[0, 4, 4]] }));
  await expectImport(ada, JSON.stringify(many), /Added: 450 games/);
  await press(ada, "Games", "Export all");
  expect(JSON.parse(await download(ada, "Export", "Download")).games).toHaveLength(452);
  await press(ada, "Games", "Undo");
  await expect(rows(ada)).toHaveCount(2);
});

test("when storage is full that is said, and the game is saved once there is room", async ({
  server,
  person,
}) => {
  const host = await person();
  const { page } = host;
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin: server.url, quotaSize: 1 });
  await openBoard(server, host);
  await call(host, "h8 i9");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await host.sees("H8", "I9");
  await devTools.send("Storage.overrideQuotaForOrigin", { origin: server.url });
  await expect(page.getByRole("alert")).toBeHidden({ timeout: 10_000 });
  await savedId(host);
  await page.reload();
  await host.sees("H8", "I9");
});

test("when storage is disabled that is said, and the games can still be listed and exported", async ({
  server,
  person,
}) => {
  const host = await person();
  await host.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  });
  await openBoard(server, host);
  await expect(host.page.getByRole("alert")).toContainText("not letting the site save games");
  await call(host, "h8 i9");
  await newGame(host);
  await call(host, "a1");
  await host.banners.getByRole("button", { name: "Export" }).click();
  await expect(dialog(host, "Export")).toContainText(/will hold 2 games.*Nothing is lost/);
  const rescued = await download(host, "Export", "Download");
  await host.button("Games").click();
  await expect(rows(host)).toHaveCount(2);

  const other = await person();
  await openBoard(server, other);
  await other.button("Games").click();
  await expectImport(other, rescued, /Added: 2 games/);
  await rows(other).last().click();
  await other.sees("H8", "I9");
});

test("a game that could not be read is not written over once storage is back", async ({ server, person }) => {
  const host = await person();
  const { page } = host;
  await openBoard(server, host);
  await call(host, "h8 i9");
  await savedId(host);
  await page.reload();
  await host.sees("H8", "I9");
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...names) {
      if (!location.hash) throw new DOMException("The connection was lost.", "UnknownError");
      return open.apply(this, names);
    };
  });
  await openBoard(server, host);
  await call(host, "a1");
  await page.waitForURL(/game=/);
  await page.evaluate(() => history.replaceState(null, "", "#mended"));
  await expect(page.getByRole("alert")).toBeHidden({ timeout: 10_000 });
  await host.button("Games").click();
  await expect(rows(host)).toHaveCount(2);
  await rows(host).last().click();
  await host.sees("H8", "I9");
});
