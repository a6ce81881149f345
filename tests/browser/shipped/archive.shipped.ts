import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { playAcross } from "./play";

test("the release archive, unpacked elsewhere, serves a game with no other program", async ({ person }) => {
  const folder = mkdtempSync(join(tmpdir(), "tengen-release-"));
  execFileSync("tar", ["-xzf", process.env.ARCHIVE, "-C", folder, "--strip-components", "1"]);
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(["README.md", "LICENSE-MIT", "docs"]));
  expect(readFileSync(join(folder, "LICENSE-THIRD-PARTY"), "utf8")).toMatch(
    /== axum v[\s\S]*== preact\s+The MIT/,
  );

  const start = async (port: string) => {
    const options = { cwd: folder, env: { HOME: folder, PATH: folder } };
    const child = spawn("./tengen", ["--listen", `127.0.0.1:${port}`], options);
    const [announcement] = await once(child.stdout, "data");
    return { child, url: new URL(/http:\S+/.exec(String(announcement))[0]) };
  };
  let server = await start("0");
  const restart = async () => {
    server.child.kill("SIGTERM");
    expect(await once(server.child, "exit")).toEqual([0, null]);
    server = await start(server.url.port);
  };
  try {
    await playAcross(restart, server.url.origin, await person(), await person());
  } finally {
    server.child.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true });
  }
});
