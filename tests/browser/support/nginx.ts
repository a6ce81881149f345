import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";

const EXAMPLE = new URL("../../../docker/nginx.conf", import.meta.url);
const TEMPORARY = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** A real nginx on loopback, running the repository's example with only its ports changed. */
export class Nginx {
  port = 0;
  private process?: ChildProcess;
  private output = "";
  private readonly folder = mkdtempSync(join(tmpdir(), "tengen-nginx-"));

  /** `leftOut` are lines of the example that a host has forgotten. */
  constructor(private readonly leftOut: string[] = []) {}

  async start(serverPort: number) {
    // nginx cannot pick a port, and another test may take the one picked for it first.
    for (let attempt = 0; attempt < 5; attempt++) {
      this.port = await freePort();
      if (await this.launch(serverPort)) return;
    }
    throw new Error(`nginx did not start:\n${this.output}`);
  }

  async dispose() {
    const child = this.process;
    if (child && child.exitCode === null && child.signalCode === null) {
      child.kill("SIGKILL");
      await once(child, "exit");
    }
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async launch(serverPort: number) {
    let site = readFileSync(EXAMPLE, "utf8");
    for (const [line, ours] of [
      ["listen 80;", `listen 127.0.0.1:${this.port};`],
      ["listen [::]:80;", ""],
      ["http://127.0.0.1:8080;", `http://127.0.0.1:${serverPort};`],
      ...this.leftOut.map((line) => [line, ""]),
    ]) {
      expect(site).toContain(line);
      site = site.replace(line, ours);
    }
    const folders = TEMPORARY.map((name) => `${name}_temp_path ${name};`).join(" ");
    // One process stays with the user who starts it, be that root or not.
    const main = "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}";
    writeFileSync(join(this.folder, "nginx.conf"), `${main}\nhttp { access_log off; ${folders}\n${site}}`);
    const child = spawn(findNginx(), ["-p", this.folder, "-c", "nginx.conf", "-e", "stderr"]);
    this.process = child;
    child.stderr.on("data", (chunk: Buffer) => {
      this.output += chunk;
    });
    // It writes this file once it listens.
    const listens = () => existsSync(join(this.folder, "nginx.pid"));
    await expect.poll(() => listens() || child.exitCode !== null).toBe(true);
    return child.exitCode === null;
  }
}

function findNginx() {
  // Debian leaves /usr/sbin off an ordinary user's path.
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  const found = process.env.NGINX || folders.map((folder) => join(folder, "nginx")).find(existsSync);
  if (!found) throw new Error("nginx is missing: install it (apt-get install nginx), or set NGINX.");
  return found;
}

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
