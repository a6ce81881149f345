import type { Route } from "@playwright/test";
import { expect, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import type { Server } from "./support/server";
import { becomeDevice, importFile, recordOf, stonesOf } from "./support/viewer";

/** Publishes games on the 9×9 board, whose first stone is on the centre, E5. */
async function publish(server: Server, games: [moves: string, result: string][]) {
  const { device } = await server.post("devices", {});
  const sgf = games.map(([moves, result], index) => {
    const nodes = moves.split(" ").map((at, turn) => `;${"BW"[turn % 2]}[${at}]`);
    return `(;GM[4]SZ[9]PB[Player ${index}]PW[Bo]DT[${2000 + index}]RE[${result}]${nodes.join("")})`;
  });
  for (const [method, path, body] of [
    ["POST", "imports?group=all", sgf.join("\n")],
    ["PATCH", "my/games/group?name=all", '{"published":true}'],
  ]) {
    const response = await fetch(`${server.url}/api/${path}`, {
      method,
      body,
      headers: { "Tengen-Device": device },
    });
    expect(response.ok).toBe(true);
  }
}

const GAMES: Parameters<typeof publish>[1] = [
  ...Array(21).fill(["ee ff gg", "B+R"]),
  ["ee df cg", "W+R"],
  ["ee ef fe dd", "0"],
];

test("a line is explored by board, table and keys, and leads to its games", async ({ server, person }) => {
  await publish(server, GAMES);
  const visitor = await person({ viewport: { width: 1440, height: 900 } });
  const { page } = visitor;
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const [moves, total, games] = ["tbody tr", "tfoot td:first-of-type", ".card-row"].map((at) =>
    page.locator(at),
  );

  await page.goto(`${server.url}/archive/position`);
  await expect(page).toHaveURL(/\?size=9$/);
  await expect(total).toHaveText("23");
  await expect(games).toHaveCount(20);
  await visitor.button("More games").click();
  await expect(games).toHaveCount(23);

  await visitor.button("Black E5").click();
  await expect(moves).toHaveText([/D6\s*22 96%/, /E6\s*1 4%/]);
  await expect(moves.first().getByRole("img")).toHaveAccessibleName("Black won 95%, drawn 0%, White won 5%");
  await expect(page.locator(".mark-next")).toHaveText(["a", "b"]);
  await inspect(visitor, "a search by position");

  await visitor.click("F6");
  await expect(moves).toHaveText([/G7\s*22/]);
  await page.keyboard.press("ArrowLeft");
  await expect(total).toHaveText("23");
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/\?size=9&line=bE5\.wF6$/);
  await page.reload();
  await expect(total).toHaveText("22");

  await visitor.board.focus();
  await page.keyboard.press("Delete");
  await expect(total).toHaveText("23");
  await page.getByRole("radio", { name: "White" }).check();
  await visitor.click("F5");
  await expect(games).toHaveText([/Player 22/]);
  expect(fetched.filter((url) => url.includes(".wasm"))).toEqual([]);

  await page.getByRole("combobox", { name: "Search in" }).selectOption("mine");
  await expect(page.getByText("No game reached this position")).toBeVisible();
  await page.getByRole("combobox", { name: "Search in" }).selectOption("public");
  await games.getByRole("link").click();
  await expect(page).toHaveURL(/\/g\/[\w-]+\?move=2$/);
  await page.goBack();
  await expect(games).toHaveText([/Player 22/]);
});

test("a tap previews a stone, and a failed search can be tried again", async ({ server, person }) => {
  await publish(server, GAMES);
  const visitor = await person(PHONE);
  const { page } = visitor;
  await page.goto(`${server.url}/archive/position?size=9&line=bE5.nonsense.wZ99`);
  await expect(page.locator("tbody tr")).toHaveCount(2);
  await visitor.tap("F4");
  await expect(visitor.marked("ghost")).toHaveCount(1);
  await page.route("**/api/positions?*", (route) => route.abort(), { times: 1 });
  await visitor.tap("F4");
  await expect(page.getByRole("alert")).toBeVisible();
  await visitor.button("Try again").click();
  await expect(page.locator("tbody tr")).toHaveText([/G3\s*22/]);
  await visitor.button("Clear the board").click();
  await expect(page).toHaveURL(/\?size=9$/);
  await page.getByRole("combobox", { name: "Board" }).selectOption("13");
  await expect(page.getByText("No games on this board yet")).toBeVisible();
});

test("a plain board with no games leads to the walled board of its size that has one", async ({
  server,
  person,
}) => {
  const board = { kind: "grid", size: 9, walls: [0] };
  const { device } = await importFile(server, recordOf({ rules: "freestyle", board }, stonesOf("E5 D4")));
  const owner = await person(PHONE);
  const { page } = owner;
  const nothing = page.locator(".no-findings");
  await becomeDevice(owner, device);
  await page.goto(`${server.url}/archive/position?size=9&mine=1`);
  await expect(nothing).toContainText("There are games on 9×9 boards that differ in walls");
  await inspect(owner, "a search on the wrong board");
  await page.getByRole("combobox", { name: "Board" }).selectOption("13");
  await expect(nothing).toHaveText("No games on this board yetChoose another board or game.");
  await page.getByRole("combobox", { name: "Board" }).selectOption("9");
  await owner.button("Search the newest one’s board").click();
  await expect(page).toHaveURL(/\?(?=.*walls=A9)(?=.*mine=1)/);
  await expect(page.locator("tbody tr")).toHaveText([/E5\s*1/]);
  await expect(owner.board).toBeFocused();
});

test("a walled board with no games leads to the plain one, and offers no other while that is searched", async ({
  server,
  person,
}) => {
  await publish(server, [["ee ff gg", "B+R"]]);
  const reader = await person();
  const { page } = reader;
  const offer = reader.button("Search the newest one’s board");
  await page.goto(`${server.url}/archive/position?size=9&walls=A9`);
  await expect(offer).toBeVisible();

  const listings = [];
  page.on("request", (request) => request.url().includes("/api/games?") && listings.push(request.url()));
  const held = new Promise<Route>((hold) => page.route(/api\/positions/, hold));
  await offer.click();
  const search = await held;
  await expect(page).not.toHaveURL(/walls/);
  await expect(offer).toBeHidden();
  await search.continue();
  await expect(page.locator("tbody tr")).toHaveText([/E5\s*1/]);
  expect(listings).toEqual([]);
});
