import { join } from "node:path";
import { againstComputer, expectStoneCounts, limitEngine } from "./support/engine";
import { expect, PHONE } from "./support/fixtures";
import { inspect } from "./support/inspect";
import {
  buildNextRelease,
  cacheNames,
  comeOnline,
  forgetDownloads,
  NEXT_WORDS,
  outcomeOfUpdate,
  releaseOf,
  storedPaths,
  test,
  untilReady,
  WITH_WORKER,
  writeSite,
} from "./support/offline";
import { Person } from "./support/person";
import { call, newGame, openBoard, savedId, untilWritten } from "./support/studio";

const UNDER_A_PATH = ["--base-path", "/club"];

test.describe("under a sub-path", () => {
  test.use({ flags: [UNDER_A_PATH, { scope: "test" }] });

  test("the boards work offline after a reload, and a room waits for its server", async ({
    server,
    person,
  }) => {
    const site = `${server.url}/club/`;
    const { room } = await server.post("rooms", { game: { rules: "omok" } });
    const visitor = await person(WITH_WORKER);
    const { page } = visitor;

    await page.goto(`${site}r/${room}`);
    await visitor.button("Settings").click();
    const { version } = await (await fetch(`${site}api/site`)).json();
    await expect(page.locator(".app-facts")).toContainText(`Version ${version} (${await releaseOf(page)})`);
    await expect(page.locator(".app-facts")).toContainText("Not saved for offline use yet");
    await page.goto(site);
    await untilReady(page);

    // Only the server's own page tells of the room.
    await page.goto(`${site}r/${room}`);
    await expect(page.locator("meta[property='og:title']")).toHaveCount(1);
    await expect(page.locator(".board-lines")).toBeVisible();
    expect((await storedPaths(page)).filter((path) => !path.startsWith("/club/assets/"))).toEqual(["/club/"]);

    await server.kill();
    await forgetDownloads(page);
    await page.goto(site);
    await expect(page.getByText("The server cannot be reached")).toBeVisible();
    await expect(visitor.button("Play a friend")).toHaveCount(0);

    // Neither board has been opened before, so all that they load comes from the copy.
    await page.context().setOffline(true);
    await page.getByRole("main").getByRole("link", { name: "Study board" }).click();
    await expect(visitor.board).toBeVisible();
    await call(visitor, "h8 i9");
    await savedId(visitor);
    await page.reload();
    await visitor.sees("H8", "I9");
    await newGame(visitor);
    await visitor.sees("", "");
    await visitor.button("Games").click();
    await page
      .getByRole("dialog")
      .getByRole("link", { name: /2 moves/ })
      .click();
    await visitor.sees("H8", "I9");

    await page.goto(againstComputer(`${server.url}/club`, { rules: "omok" }));
    await expectStoneCounts(visitor, 1, 1);

    await page.goto(`${site}local?rules=freestyle`);
    await visitor.button("Start the game").click();
    for (const name of "A1 A2 B1 B2 C1 C2 D1 D2".split(" ")) await visitor.place(name);
    await untilWritten(visitor);
    await page.reload();
    await visitor.place("E1");
    await expect(visitor.status).toContainText("Black won");

    await page.goto(`${site}how-to-play`);
    for (const [language, title] of [
      ["ko", "두는 법"],
      ["vi", "Cách chơi"],
      ["en", "How to play"],
    ]) {
      await page.locator(".language select").selectOption(language);
      await expect(visitor.heading).toHaveText(title);
    }

    await page.goto(`${site}r/${room}`);
    await expect(visitor.heading).toHaveText("This page needs the server");
    await expect(page.evaluate((room) => fetch(`api/rooms/${room}`), room)).rejects.toThrow(
      "Failed to fetch",
    );
    await server.start(...UNDER_A_PATH);
    await page.context().setOffline(false);
    await expect(visitor.heading).toHaveText("This game has not started yet");
  });
});

test("a new release is offered once all of it has come, and replaces the old one whole", async ({
  server,
  person,
  host,
}) => {
  const built = buildNextRelease(host.root);
  const visitor = await person(WITH_WORKER);
  const { page } = visitor;
  const toBoard = (tab: Person) => tab.page.locator(".to-board").first();
  await page.goto(server.url);
  await untilReady(page);
  const [old, oldCaches, oldPaths] = await Promise.all([
    releaseOf(page),
    cacheNames(page),
    storedPaths(page),
  ]);
  const other = new Person(await page.context().newPage());
  await other.page.goto(server.url);
  const withNoCopy = await person();
  await withNoCopy.page.goto(`http://tengen.test:${server.port}`);
  await openBoard(server, visitor);
  await call(visitor, "h8 i9");
  await savedId(visitor);
  await built;
  await server.kill();

  // The release is half uploaded: its style sheets and page are there, and its scripts are not.
  host.fault = (path) => (/^\/assets\/.*\.js$/.test(path) ? "other page" : undefined);
  await host.start(server.port);
  expect(await outcomeOfUpdate(page)).toBe("redundant");
  await page.reload();
  await expect(toBoard(visitor)).toHaveText("Study board");
  await expect(visitor.button("Update")).toHaveCount(0);
  expect(await cacheNames(page)).toEqual(oldCaches);

  host.fault = () => undefined;
  await expect(async () => {
    await comeOnline(page);
    await expect(visitor.button("Update")).toBeVisible({ timeout: 2_000 });
  }).toPass();
  expect(host.asked.filter((path) => path.endsWith(".wasm"))).toEqual([]);
  await page.reload();
  await visitor.button("Update").click();
  expect(await releaseOf(page)).toBe(old);

  await comeOnline(withNoCopy.page);
  await withNoCopy.button("Update now").click();
  await expect(toBoard(withNoCopy)).toHaveText(NEXT_WORDS);

  await host.stop();
  await forgetDownloads(page);
  await visitor.dialogButton("Update now").click();
  await expect(toBoard(visitor)).toHaveText(NEXT_WORDS);
  const next = await releaseOf(page);
  expect(next).not.toBe(old);
  await visitor.sees("H8", "I9");
  await expect(visitor.button("Update")).toHaveCount(0);

  // The other tab is not reloaded, and still gets files that only the old release has.
  await other.page.getByRole("link", { name: "How to play" }).click();
  await expect(other.heading).toHaveText("How to play");
  await expect(toBoard(other)).toHaveText("Study board");
  await expect(other.button("Update")).toBeVisible();
  await other.page.close();
  await page.reload();
  await expect.poll(() => cacheNames(page)).toEqual([`tengen / ${next}`]);
  expect(await storedPaths(page)).toHaveLength(oldPaths.length);
});

test("the static site works from plain files under any path, offline too", async ({ person, host }) => {
  await writeSite(join(host.root, "pages/club"), "--site-name", "Our club");
  await host.start();
  const site = `${host.url}/pages/club/`;
  const visitor = await person({ ...WITH_WORKER, ...PHONE });
  const { page } = visitor;

  for (const path of ["board/", "local/", "how-to-play/", "manifest.webmanifest", "icons/any-512.png"])
    expect((await fetch(site + path)).status, path).toBe(200);
  await page.goto(`${site}privacy`);
  await expect(page.getByText("This site is only files")).toBeVisible();
  await page.getByRole("link", { name: "Our club" }).click();
  await untilReady(page);
  await expect(page).toHaveURL(site);
  await expect(page.getByRole("link", { name: /Live|Archive/ })).toHaveCount(0);
  await inspect(visitor, "the static site's home page");
  await page.getByRole("link", { name: /^Renju/ }).tap();
  await expect(page).toHaveURL(`${site}local/?rules=renju`);
  await visitor.button("Start the game").tap();
  await expect(visitor.board).toBeVisible();
  const cut = (names: Element[]) => names.map((name) => name.scrollWidth > name.clientWidth);
  expect(await page.locator(".player-name").evaluateAll(cut)).toEqual([false, false]);
  await visitor.button("Settings").tap();
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(page.getByText("Notify me")).toHaveCount(0);

  // The page is dark before its main script has run.
  const unscripted = await person({ storageState: await page.context().storageState() });
  await unscripted.page.route("**/assets/index-*.js", (route) => route.abort());
  await unscripted.page.goto(`${site}board/`);
  await expect(unscripted.page.locator("#app")).toBeEmpty();
  await expect(unscripted.page.locator("html")).toHaveCSS("background-color", "rgb(23, 22, 20)");

  host.fault = () => "hang";
  await forgetDownloads(page);
  await page.goto(`${site}board`);
  await expect(visitor.board).toBeVisible();
  await call(visitor, "h8");
  await savedId(visitor);
  await expect(visitor.button(/^(Go live|Play from here)$/)).toHaveCount(0);
  host.fault = () => 502;
  await limitEngine(visitor, { depth: 1 });
  await page.reload();
  await visitor.sees("H8", "");
  await visitor.button("Engine move").tap();
  await expectStoneCounts(visitor, 1, 1);
  expect(host.asked.filter((path) => path.includes("/api/") || !path.startsWith("/pages/club/"))).toEqual([]);

  // Something else has moved in at the site's address, and the copy must not hide it for ever.
  host.fault = () => "other page";
  await expect(async () => {
    await page.goto(site);
    await expect(visitor.heading).toHaveText("Something else", { timeout: 1_000 });
  }).toPass();
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test("a phone gets a hint to install, and on plain http the reason why it cannot", async ({
  server,
  person,
}) => {
  const userAgent = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile Safari/604.1";
  const visitor = await person({ ...PHONE, userAgent });
  const { page } = visitor;
  const hint = page.getByRole("complementary", { name: "Install the app" });

  await page.goto(`http://tengen.test:${server.port}`);
  await expect(page.locator(".copy-status")).toContainText("this site uses plain http");
  await expect(hint).toHaveCount(0);

  await page.goto(server.url);
  await expect(hint).toContainText("tap Share, then “Add to Home Screen”");
  // As Android's browsers offer it.
  await page.evaluate(() => {
    const prompt = async () => document.body.setAttribute("data-prompted", "");
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await visitor.button("Install the app").tap();
  await expect(page.locator("body")).toHaveAttribute("data-prompted");
  await visitor.button("Do not show this again").tap();
  await page.reload();
  await visitor.button("On this device").tap();
  await expect(page.getByRole("menuitem")).toHaveText(["Study board", "Play on one device"]);
  await expect(hint).toHaveCount(0);

  // The installed app's bars take this colour.
  const bars = page.locator("meta[name=theme-color]");
  await expect(bars).toHaveAttribute("content", "rgb(245, 242, 236)");
  await page.keyboard.press("Escape");
  await visitor.button("Settings").tap();
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(bars).toHaveAttribute("content", "rgb(23, 22, 20)");
});
