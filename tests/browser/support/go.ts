import { expect } from "@playwright/test";
import { WebSocket } from "ws";
import type { Person } from "./person";
import type { Server } from "./server";

/** A room of Go whose seats a test can play as a script would, or give to a person. Seat 0 is Black. */
export async function goRoom(server: Server, game: object, more: object = {}) {
  const { room, token, invites } = await server.post("rooms", { game: { rules: "go", ...game }, ...more });
  const tokens = [token];
  for (const invite of invites.slice(1))
    tokens.push((await server.post(`rooms/${room}/seats`, { invite })).token);
  const answers = new Map();
  const sockets = await Promise.all(
    tokens.map(async (token) => {
      const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/rooms/${room}/ws`);
      await new Promise((resolve) => socket.addEventListener("open", resolve));
      socket.send(JSON.stringify({ type: "hello", token }));
      socket.addEventListener("message", ({ data }) => answers.get(JSON.parse(data).id)?.(JSON.parse(data)));
      return socket;
    }),
  );

  /** Gives the update or the refusal. */
  function attempt(seat: number, command: object) {
    const id = `script-${answers.size}`;
    sockets[seat].send(JSON.stringify({ ...command, id }));
    return new Promise((resolve) => answers.set(id, resolve));
  }

  return {
    room,
    attempt,
    view: () => server.view(room),
    async act(seat: number, command: object) {
      expect(await attempt(seat, command)).toMatchObject({ type: "update" });
    },
    async seat({ page }: Person, seat: number) {
      const stored = [`tengen.room.${room}`, JSON.stringify({ token: tokens[seat] })];
      await page.addInitScript(([key, keys]) => localStorage.setItem(key, keys), stored);
      await page.goto(`${server.url}/r/${room}`);
    },
  };
}

/** Counts what a page's WebGL draws, in `window.drawn`: all draw calls, and the most in one frame. */
export async function countDraws({ page }: Person) {
  await page.addInitScript(() => {
    window.drawn = { calls: 0, most: 0 };
    let inFrame = 0;
    for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
      const draw = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...values) {
        window.drawn.calls++;
        window.drawn.most = Math.max(window.drawn.most, ++inFrame);
        queueMicrotask(() => {
          inFrame = 0;
        });
        return draw.apply(this, values);
      };
    }
  });
}

/** An OBJ file of a ball of quadrilaterals, with dents. */
export function lumpyBall(steps: number): string {
  const lines = [];
  for (const [axis, sign] of [0, 1, 2].flatMap((axis) => [
    [axis, 1],
    [axis, -1],
  ])) {
    for (let cell = 0; cell < steps ** 2; cell++) {
      for (const [du, dv] of sign > 0
        ? [
            [0, 0],
            [1, 0],
            [1, 1],
            [0, 1],
          ]
        : [
            [0, 1],
            [1, 1],
            [1, 0],
            [0, 0],
          ]) {
        const flat = [
          sign,
          (2 * ((cell % steps) + du)) / steps - 1,
          (2 * (Math.floor(cell / steps) + dv)) / steps - 1,
        ];
        const [x, y, z] = [0, 1, 2].map((each) => flat[(each - axis + 3) % 3] / Math.hypot(...flat));
        const radius = 1 + 0.18 * Math.sin(4 * x) * Math.cos(3 * y) + 0.25 * y * y;
        lines.push(`v ${[x, y, z].map((along) => (along * radius).toFixed(5)).join(" ")}`);
      }
      lines.push("f -4 -3 -2 -1");
    }
  }
  return lines.join("\n");
}
