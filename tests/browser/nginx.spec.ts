import { once } from "node:events";
import { request } from "node:http";
import { file, sgf } from "./support/archive";
import { test as base, expect } from "./support/fixtures";
import { Nginx } from "./support/nginx";

/** The flags that docker/nginx.conf asks for. */
const FLAGS = ["--base-path", "/tengen", "--trusted-proxies", "127.0.0.1", "--rate-limits", "on"];

const test = base.extend<{ nginx: Nginx; leftOut: string[] }>({
  leftOut: [[], { option: true }],
  nginx: async ({ server, leftOut }, use) => {
    const nginx = new Nginx(leftOut);
    await nginx.start(server.port);
    await use(nginx);
    await nginx.dispose();
  },
});

test.use({ flags: [FLAGS, { scope: "test" }] });

test("through nginx under a sub-path, a game is played, kept and viewed, and a large file imported", async ({
  nginx,
  person,
}) => {
  const host = `tengen.test:${nginx.port}`;
  const site = `http://${host}/tengen`;
  const [black, white] = await Promise.all([person(), person()]);
  const asked: string[] = [];
  for (const { page } of [black, white]) {
    page.on("request", (request) => asked.push(request.url()));
    page.on("websocket", (socket) => asked.push(socket.url()));
  }

  const invite = await black.create(`${site}/`, { name: "Ada" });
  const { room } = black;
  expect(invite).toContain(`${site}/r/${room}#invite=`);
  await white.join(invite, "Bo");
  await white.turn("A1");
  await black.page.reload();
  await black.turn("B2");
  await white.sees("E5 B2", "A1");
  const picture = await black.page.locator("meta[property='og:image']").getAttribute("content");
  expect(picture).toContain(`${site}/api/rooms/${room}/picture.png`);
  await white.resign();

  await black.page.getByRole("link", { name: "Archive" }).click();
  await black.page.getByRole("link", { name: "My games", exact: true }).click();
  await black.page.getByRole("link", { name: /Ada.*Bo/ }).click();
  await expect(black.page).toHaveURL(new RegExp(`^${site}/g/`));
  await black.page.reload();
  await black.sees("E5 B2", "A1");

  // Twice the most that nginx takes unless it is told otherwise.
  const large = file("large.sgf", sgf("RU[0]") + "\n".repeat(2 << 20) + sgf("RU[0]", { seed: 1 }));
  await white.page.goto(`${site}/my-games`);
  await white.button("Import").click();
  const [chooser] = await Promise.all([
    white.page.waitForEvent("filechooser"),
    white.dialogButton("Choose files").click(),
  ]);
  await chooser.setFiles(large);
  await expect(white.page.getByRole("dialog")).toContainText("Added: 2 games");

  expect(asked).toContain(`ws://${host}/tengen/api/rooms/${room}/ws`);
  expect(asked.filter((url) => url.endsWith(".wasm"))).not.toEqual([]);
  const inside = new RegExp(`^(data:|(http|ws)://${host}/tengen/)`);
  expect(asked.filter((url) => !inside.test(url))).toEqual([]);
  const keys = await black.page.evaluate(() => Object.keys(localStorage));
  expect(keys).toContain(`tengen/tengen/room.${room}`);
  expect(keys.filter((key) => !key.startsWith("tengen/tengen/"))).toEqual([]);
});

test("behind nginx each visitor has limits of their own, whoever they say they are", async ({ nginx }) => {
  test.skip(process.platform !== "linux", "Only Linux has more than one loopback address.");
  let claims = 0;
  async function createFrom(localAddress: string) {
    const headers = { "X-Forwarded-For": `192.0.2.${claims++ % 250}` };
    const to = { host: "127.0.0.1", port: nginx.port, path: "/tengen/api/rooms", method: "POST" };
    const sent = request({ ...to, localAddress, headers, agent: false }).end('{"game":{"rules":"omok"}}');
    const [answer] = await once(sent, "response");
    return answer.resume().statusCode;
  }
  const thirty = (address: string) => Promise.all(Array.from({ length: 30 }, () => createFrom(address)));

  const greedy: number[] = [];
  while (!greedy.includes(429) && greedy.length < 600) greedy.push(...(await thirty("127.0.0.2")));
  expect(new Set(greedy)).toEqual(new Set([201, 429]));
  expect(new Set(await thirty("127.0.0.3"))).toEqual(new Set([201]));
});

test.describe("set up wrongly", () => {
  test.use({ leftOut: [["proxy_set_header Upgrade $http_upgrade;"], { scope: "test" }] });

  test("with no base path or no upgrades, the page and the log say so", async ({
    server,
    nginx,
    browser,
  }) => {
    // Not a `person`, for whom files that fail to load would fail the test.
    const page = await browser.newPage({ locale: "en-GB" });
    const { room } = await server.post("rooms", { game: { rules: "omok" } });
    const link = `http://tengen.test:${nginx.port}/tengen/r/${room}`;
    await page.goto(link);
    await expect(page.getByText("The server answers, but no live connection")).toBeVisible();
    await expect(page.getByText("files have not loaded")).toHaveCount(0);
    await expect.poll(() => server.log.match(/proxy_set_header Upgrade/g)).toHaveLength(1);
    expect(server.log).not.toContain("set --base-path");

    await page.goto("about:blank");
    await server.kill();
    await server.start("--trusted-proxies", "127.0.0.1");
    await page.goto(link);
    await page.reload();
    await expect(page.getByText("files have not loaded")).toBeVisible();
    await expect.poll(() => server.log.match(/set --base-path/g)).toHaveLength(1);
    expect(server.log).not.toContain(room);
    await page.close();
  });
});
