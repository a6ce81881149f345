import { extname } from "node:path";
import { expect, test } from "./support/fixtures";

const LIMIT_BYTES = 120_000;
const CORE_LIMIT_BYTES = 400_000;

for (const locale of ["en", "ko"]) {
  test(`the table page loads at most 120 KB, all from its own server, in ${locale}`, async ({
    game,
    person,
    server,
  }) => {
    const { room } = await game({ size: 19 });
    // Chromium asks for Brotli only on a secure origin, so this one gets gzip, the larger.
    const site = `http://tengen.test:${server.port}`;
    const visitor = await person({ locale });
    const requests = [];
    visitor.page.on("request", (request) => requests.push(request));
    await visitor.page.goto(`${site}/r/${room}`);
    await visitor.sees("J10", "");

    let bytes = 0;
    for (const request of requests) {
      expect(new URL(request.url()).origin).toBe(site);
      expect(request.url()).not.toContain(".wasm");
      const { responseBodySize, responseHeadersSize } = await request.sizes();
      bytes += responseBodySize + responseHeadersSize;
      if (request.resourceType() === "script")
        expect(await (await request.response()).headerValue("content-encoding")).toBe("gzip");
    }
    console.log(
      `Table page (${locale}): ${(bytes / 1000).toFixed(1)} KB in ${requests.length} requests, gzip, with headers`,
    );
    expect(requests.map((request) => request.resourceType())).toEqual(
      expect.arrayContaining(["document", "script", "stylesheet"]),
    );
    expect(bytes).toBeLessThanOrEqual(LIMIT_BYTES);
  });
}

test("an invitation opens its socket and fetches its language beside the main script, and waits for no table", async ({
  person,
  server,
}) => {
  const { room, invite } = await server.post("rooms", { game: { rules: "omok" } });
  const { page, board } = await person({ locale: "ko" });
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  const welcomed = page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
  const language = page.waitForResponse(/assets\/ko-/);
  const join = page.locator(".lobby form .primary");
  await page.route(/assets\/index-.*js/, (route) =>
    Promise.all([welcomed, language]).then(() => route.continue()),
  );
  await page.route(/assets\/table-/, (route) => join.waitFor().then(() => route.continue()));
  await page.goto(`${server.url}/r/${room}#invite=${invite}`, { waitUntil: "commit" });
  await join.waitFor();
  expect(sockets).toHaveLength(1);
  await join.click();
  await expect(board).toBeVisible();
  expect(sockets).toHaveLength(2);
});

test("a table on a sphere fetches its board's code beside the main script", async ({ person, server }) => {
  const game = { rules: "go", board: { kind: "sphere" } };
  const { room, invite } = await server.post("rooms", { game });
  await server.post(`rooms/${room}/seats`, { invite });
  const { page } = await person();
  const surface = page.waitForResponse(/assets\/surface-.*js/);
  await page.route(/assets\/index-.*js/, (route) => surface.then(() => route.continue()));
  await page.goto(`${server.url}/r/${room}`, { waitUntil: "commit" });
  await expect(page.locator(".table .surface")).toBeVisible();
});

test("each part of the WebAssembly core, with its glue, weighs under 400 KB with gzip", async ({
  server,
}) => {
  const worker = await (await fetch(`${server.url}/sw.js`)).text();
  const sizes = new Map<string, number>();
  for (const path of worker.match(/assets\/[\w.-]+/g)) {
    const response = await fetch(`${server.url}/${path}`, { headers: { "Accept-Encoding": "gzip" } });
    expect(response.headers.get("content-encoding"), path).toBe("gzip");
    sizes.set(path, Number(response.headers.get("content-length")));
    await response.arrayBuffer();
  }
  const total = (paths: string[]) => paths.reduce((sum, path) => sum + sizes.get(path), 0);
  const all = [...sizes.keys()];
  console.log(`The offline copy: ${(total(all) / 1000).toFixed(1)} KB in ${all.length} files, gzip`);
  expect(Math.min(...sizes.values())).toBeGreaterThan(0);
  expect(all.filter((path) => path.endsWith(".wasm"))).toHaveLength(3);
  for (const part of ["play", "study", "engine"]) {
    const files = all.filter((path) => path.startsWith(`assets/core_${part}`));
    console.log(`Core for ${part}: ${(total(files) / 1000).toFixed(1)} KB`);
    expect(files.map((path) => extname(path)).sort()).toEqual([".js", ".wasm"]);
    expect(total(files)).toBeLessThan(CORE_LIMIT_BYTES);
  }
});
