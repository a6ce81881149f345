import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { playAcross } from "./play";

const IMAGE = process.env.IMAGE;
const NAME = `tengen-test-${process.pid}`;
const VOLUMES = [`${NAME}-data`, `${NAME}-restored`];
/** As the compose file runs it, but on this computer's loopback, and with no timer for the health check. */
const RUN =
  `run --read-only --read-only-tmpfs=false --cap-drop ALL --security-opt no-new-privileges --network host
  --no-healthcheck --ulimit nofile=1024:1024 --ulimit nproc=1024:1024`.split(/\s+/);

const podman = (args: string[], input?: Buffer) =>
  execFileSync("podman", ["--runtime", "runc", ...args], { input });
const attempt = (args: string[]) => spawnSync("podman", ["--runtime", "runc", ...args], { encoding: "utf8" });
const inspect = (kind: string, name: string) => JSON.parse(String(podman([kind, "inspect", name])))[0];

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

test.afterEach(() => {
  attempt(["rm", "--force", NAME]);
  attempt(["volume", "rm", "--force", ...VOLUMES]);
});

test("the image is small, is not root, and keeps its data in a volume", () => {
  const { Size, Config } = inspect("image", IMAGE);
  console.log(`The image takes ${(Size / 1e6).toFixed(1)} MB`);
  expect(Size).toBeLessThan(50e6);
  expect(Config).toMatchObject({ User: "65532:65532", Volumes: { "/data": {} } });
});

test("a game outlives its container, and a backup brings it to another volume", async ({ person }) => {
  const address = `127.0.0.1:${await freePort()}`;
  const [, ...healthCheck] = inspect("image", IMAGE).Healthcheck.Test;
  const start = async (volume: string) => {
    podman([
      ...RUN,
      "--detach",
      "--name",
      NAME,
      "-v",
      `${volume}:/data`,
      "-e",
      `TENGEN_LISTEN=${address}`,
      IMAGE,
    ]);
    await expect.poll(() => attempt(["exec", NAME, ...healthCheck]).status).toBe(0);
  };
  // A program that ignored the signal would be killed, and exit with 137.
  const stop = () => {
    podman(["stop", NAME]);
    expect(inspect("container", NAME).State.ExitCode).toBe(0);
    podman(["rm", NAME]);
  };

  await start(VOLUMES[0]);
  const restart = async () => {
    stop();
    await start(VOLUMES[0]);
  };
  const game = await playAcross(restart, `http://${address}`, await person(), await person());
  expect(String(podman(["exec", NAME, "tengen", "check"]))).toContain("1 game");
  podman(["exec", NAME, "tengen", "compact"]);
  const backup = podman(["exec", NAME, "tengen", "backup", "-"]);
  stop();

  podman([...RUN, "--rm", "--interactive", "-v", `${VOLUMES[1]}:/data`, IMAGE, "restore", "-"], backup);
  await start(VOLUMES[1]);
  const record = await (await fetch(`http://${address}/api/games/${game}`)).json();
  expect(record.info.players.map(({ name }) => name)).toEqual(["Ada", "Bo"]);
});

test("a folder that belongs to someone else is named, with the uid and the fix", () => {
  const folder = mkdtempSync(join(tmpdir(), "tengen-foreign-"));
  const { status, stderr } = attempt([
    ...RUN,
    "--rm",
    "-v",
    `${folder}:/data`,
    IMAGE,
    "--listen",
    "127.0.0.1:0",
  ]);
  rmSync(folder, { recursive: true });
  expect(status).toBe(1);
  for (const part of ["/data", "65532", "chown"]) expect(stderr).toContain(part);
});
