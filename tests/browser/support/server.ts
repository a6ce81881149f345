import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { SlowLink } from "./slowLink";

export const BINARY =
  process.env.TENGEN_BIN ?? fileURLToPath(new URL("../../../target/release/tengen", import.meta.url));

/** Puts the server this far from the browsers, so that a test which does not wait for it fails every time. */
const ROUND_TRIP_MS = Number(process.env.ROUND_TRIP_MS ?? 0);

/** The real program, on loopback unless it is in a namespace, with a data folder of its own. */
export class Server {
  port = 0;
  log = "";
  private process?: ChildProcess;
  private link?: SlowLink;
  readonly data = mkdtempSync(join(tmpdir(), "tengen-browser-"));

  constructor(private readonly address = "127.0.0.1") {}

  get url() {
    return `http://${this.address}:${this.link?.port ?? this.port}`;
  }

  /** Never over the slow link, so that a script overtakes a page. */
  private get api() {
    return `http://${this.address}:${this.port}/api`;
  }

  /** After `kill`, it comes back on the same port with the same data. */
  async start(...flags: string[]) {
    if (!existsSync(BINARY))
      throw new Error(`${BINARY} is missing: run cargo build --release, or set TENGEN_BIN.`);
    const args = ["serve", "--listen", `${this.address}:${this.port}`, "--data", this.data];
    // A flag overrides the variable, so a test can turn the limits on.
    const env = { ...process.env, TENGEN_RATE_LIMITS: "off", TENGEN_STUN_LISTEN: "off" };
    const child = spawn(BINARY, [...args, ...flags], { env });
    this.process = child;
    this.port = await new Promise<number>((resolve, reject) => {
      let output = "";
      const read = (chunk: Buffer) => {
        output += chunk;
        this.log += chunk;
        const port = /http:\/\/[\w.]+:(\d+)\D/.exec(output)?.[1];
        if (port) resolve(Number(port));
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", reject);
      child.on("exit", () => reject(new Error(`The server stopped:\n${output}`)));
    });
    if (ROUND_TRIP_MS && !this.link && this.address === "127.0.0.1") {
      const unlimited = { downBitsPerSecond: Infinity, upBitsPerSecond: Infinity };
      this.link = new SlowLink(this.port, { roundTripMs: ROUND_TRIP_MS, ...unlimited });
      await this.link.start();
    }
  }

  async kill() {
    const child = this.process;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill("SIGKILL");
    await once(child, "exit");
  }

  async dispose() {
    await this.kill();
    this.link?.dispose();
    rmSync(this.data, { recursive: true, force: true });
  }

  /** One of the host's commands, on the same data. */
  async run(...args: string[]) {
    await promisify(execFile)(BINARY, [...args, "--data", this.data]);
  }

  /** Calls the API as a script would. */
  async post(path: string, body: object, headers: Record<string, string> = {}) {
    const response = await fetch(`${this.api}/${path}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  /** What the server holds for a room. */
  async view(room: string) {
    return (await fetch(`${this.api}/rooms/${room}`)).json();
  }
}
