import { expect, test } from "./support/fixtures";

const LIMIT_BYTES = 120_000;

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
