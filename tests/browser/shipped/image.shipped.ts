import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { freePort, Nginx } from "../support/nginx";
import { playTurns } from "../support/person";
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

async function start(volume: string, address: string, ...flags: string[]) {
  const [, ...healthCheck] = inspect("image", IMAGE).Healthcheck.Test;
  const settings = [
    "-v",
    `${volume}:/data`,
    "-e",
    `TENGEN_LISTEN=${address}`,
    "-e",
    "TENGEN_STUN_LISTEN=off",
  ];
  podman([...RUN, "--detach", "--name", NAME, ...settings, IMAGE, ...flags]);
  await expect.poll(() => attempt(["exec", NAME, ...healthCheck]).status).toBe(0);
}

/** A program that ignored the signal would be killed, and exit with 137. */
function stop() {
  podman(["stop", NAME]);
  expect(inspect("container", NAME).State.ExitCode).toBe(0);
  podman(["rm", NAME]);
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

test("a game outlives its container", async ({ person }) => {
  const address = `127.0.0.1:${await freePort()}`;
  await start(VOLUMES[0], address);
  const restart = async () => {
    stop();
    await start(VOLUMES[0], address);
  };
  await playAcross(restart, `http://${address}`, await person(), await person());
  expect(String(podman(["exec", NAME, "tengen", "check"]))).toContain("1 game");
  podman(["exec", NAME, "tengen", "compact"]);
});

test("behind nginx, a game is backed up in play and goes on from another volume, beside one between peers", async ({
  person,
}) => {
  const port = await freePort();
  const serve = (volume: string) =>
    start(volume, `127.0.0.1:${port}`, "--base-path", "/tengen", "--trusted-proxies", "127.0.0.1");
  await serve(VOLUMES[0]);
  const nginx = new Nginx();
  await nginx.start(port);
  const site = `http://tengen.test:${nginx.port}/tengen/`;
  try {
    const [black, white] = await Promise.all([person(), person()]);
    await black.page.goto(site);
    await black.page.getByRole("link", { name: "Play peer to peer", exact: true }).click();
    await white.page.goto(await black.link("Invite link"));
    await black.button(/^New game/).click();
    await white.sees("J10", "");
    await playTurns(white, black, "A1 B2");

    const move = async () => {
      const backup = podman(["exec", NAME, "tengen", "backup", "-"]);
      stop();
      podman([...RUN, "--rm", "--interactive", "-v", `${VOLUMES[1]}:/data`, IMAGE, "restore", "-"], backup);
      await serve(VOLUMES[1]);
    };
    const game = await playAcross(move, site, await person(), await person());
    const record = await (await fetch(`http://127.0.0.1:${nginx.port}/tengen/api/games/${game}`)).json();
    expect(record.info.players.map(({ name }) => name)).toEqual(["Ada", "Bo"]);

    await playTurns(white, black, "A2 B3");
    await white.sees("J10 B2 B3", "A1 A2");
  } finally {
    await nginx.dispose();
  }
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
