import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/** A plain file server on loopback, with no rewrites, and with GitHub Pages' ten minutes of caching. */
export class FileHost {
  port = 0;
  /** Every path that was asked for. */
  readonly asked: string[] = [];
  /** A proxy's error, silence, or a page in place of whatever was asked for. */
  fault: (path: string) => 502 | "hang" | "other page" | undefined = () => undefined;

  private readonly server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, this.url);
    this.asked.push(pathname);
    const fault = this.fault(pathname);
    if (fault === "hang") return;
    if (fault) {
      response.writeHead(fault === 502 ? 502 : 200, { "Content-Type": TYPES[".html"] });
      return response.end("<!doctype html><title>Other</title><h1>Something else</h1>");
    }
    const file = join(this.root, pathname.replace(/\/$/, "/index.html"));
    try {
      const content = await readFile(file);
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=600" }).end(content);
    } catch (error) {
      if (error.code === "EISDIR") response.writeHead(301, { Location: `${pathname}/${search}` }).end();
      else response.writeHead(404).end();
    }
  });

  constructor(public root: string) {}

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Given a stopped server's port, it takes that server's place. */
  async start(port = this.port) {
    await once(this.server.listen(port, "127.0.0.1"), "listening");
    this.port = (this.server.address() as AddressInfo).port;
  }

  async stop() {
    const closed = new Promise((done) => this.server.close(done));
    this.server.closeAllConnections();
    await closed;
  }
}
