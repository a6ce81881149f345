import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { expect } from "@playwright/test";
import { PUBLIC } from "./home";

export const TURN_SECRET = "the tests' secret for coturn";

const COMPOSE = readFileSync(new URL("../../../docker/compose.yaml", import.meta.url), "utf8");

/** The real coturn, with the flags of the compose file's profile. Returns the way to stop it. */
export async function startCoturn() {
  const listed = [...COMPOSE.matchAll(/^ {6}- (-[-\w].*)$/gm)].map(([, flag]) => flag);
  const flags = listed.filter((flag) => flag !== "-c").map((flag) => flag.replace(/\$\{DOMAIN.*\}/, PUBLIC));
  const own = [`--static-auth-secret=${TURN_SECRET}`, `--listening-ip=${PUBLIC}`, `--relay-ip=${PUBLIC}`];
  const coturn = spawn("turnserver", [...flags, ...own, "--pidfile=", "--db=:memory:"], { stdio: "ignore" });
  await once(coturn, "spawn");
  const port = Number(/--listening-port=(\d+)/.exec(COMPOSE)[1]);
  await expect.poll(() => listens(port)).toBe(true);
  return async () => {
    coturn.kill("SIGKILL");
    await once(coturn, "exit");
  };
}

function listens(port: number) {
  const socket = connect(port, PUBLIC);
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
