import type { Page } from "@playwright/test";
import type { Figure } from "../../client-web/src/board/diagram";
import { FIGURES } from "../../client-web/src/learn/lessons";
import { PICTURES } from "../../client-web/src/setup/pictures";
import { expect, test } from "./support/fixtures";
import { scriptedRoom } from "./support/script";
import type { Server } from "./support/server";

const ascending = (points: readonly number[]) => points.toSorted((a, b) => a - b);

/** Plays a figure's stones on the server, and compares all that it marks with what the server says. */
async function check(name: string, figure: Figure, server: Server, page: Page) {
  const { rules, position, win, swap2, window = "done" } = figure;
  // An Omok figure is a corner of a larger board, away from the first stone on the centre.
  const size = rules === "omok" ? 19 : position.size;
  const on = (point: number) => Math.floor(point / position.size) * size + (point % position.size);
  const { walls, portals, torus } = position.terrain;
  const board = {
    kind: "grid",
    size,
    torus,
    walls: walls.map(on),
    portals: portals.map((ends) => ends.map(on)),
  };
  const options = rules === "omok" ? { window } : { opening: swap2 ? "swap2" : "free" };
  const { act, view } = await scriptedRoom(server, page, { game: { rules, board, ...options } });

  const last = figure.last ?? win?.line[2];
  const lastSide = position.stones.findIndex((points) => last !== undefined && points.includes(last));
  // A pair with one point vacated has the last stone on the other.
  const taken = figure.vacated ? [...figure.vacated, last ?? 0].slice(0, 2).map(on) : [];
  const [black, white] = position.stones.map((points) => points.filter((point) => point !== last).map(on));
  const waiting = [black, [...white, ...taken]];

  let side = rules === "omok" ? 1 : 0;
  for (let count = 0; waiting.flat().length > 0; count++, side = 1 - side) {
    const at = waiting[side].shift();
    await act(swap2 ? Number(count >= 3) : side, at === undefined ? { type: "pass" } : { type: "place", at });
    if (at !== undefined && rules === "omok" && window === "done") await act(side, { type: "done" });
  }
  if (!swap2 && side !== Math.max(lastSide, 0)) await act(side, { type: "pass" });
  if (taken.length > 0 && window === "done")
    await act(lastSide, { type: "remove", pair: [taken[0], taken[1]] });
  if (last !== undefined) await act(lastSide, { type: "place", at: on(last) });

  const { game, hints } = await view();
  const ended = game.events.find((event) => event.type === "ended");
  expect
    .soft(
      {
        stones: game.stones.map((points) => ascending(points.filter((at) => rules !== "omok" || at !== 180))),
        deadPairs: hints.dead_pairs.map(({ pair }) => String(pair)).sort(),
        forbidden: hints.forbidden,
        win: ended && [ended.lines, ended.directions],
        swap2: hints.opening?.stage,
      },
      name,
    )
    .toEqual({
      stones: position.stones.map((points) => points.map(on)),
      deadPairs: (figure.deadPairs ?? []).map((pair) => String(pair.map(on))).sort(),
      forbidden: figure.forbidden ?? [],
      win: win && [[win.line.map(on)], [win.direction]],
      swap2,
    });
}

test("every diagram and game card is what the server makes of its stones", async ({ server, person }) => {
  const { page } = await person();
  await page.goto(`${server.url}/how-to-play`);
  await expect(page.locator("figure .board")).toHaveCount(Object.keys(FIGURES).length);
  await page.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: "Clocks" }).click();
  await expect(page.getByRole("heading", { name: "Clocks" })).toBeInViewport();
  for (const [name, figure] of [...Object.entries(FIGURES), ...Object.entries(PICTURES)])
    await check(name, figure, server, page);
});

test("after a stone, each window gives the turn and the pairs as its timeline shows", async ({
  server,
  person,
}) => {
  const { page } = await person();
  await page.goto(`${server.url}/how-to-play`);
  for (const window of ["done", "timed", "open", "immediate"]) {
    const { act, view } = await scriptedRoom(server, page, {
      game: { rules: "omok", window, window_ms: 60_000 },
    });
    for (const [index, at] of [181, 0, 182, 183].entries()) {
      await act(1 - (index % 2), { type: "place", at });
      if (index < 3 && ["done", "timed"].includes(window)) await act(1 - (index % 2), { type: "done" });
    }
    const { game, hints } = await view();
    const edge = async (part: string) => {
      const box = await page.locator(`[data-window=${window}] .timeline-${part}`).boundingBox();
      return { left: Math.round(box?.x ?? 0), right: Math.round((box?.x ?? 0) + (box?.width ?? 0)) };
    };
    const stone = (await edge("stone")).right;
    const removing = await edge("removing");
    expect(
      [(await edge("yours")).right > stone, removing.left < stone - 5 && removing.right > stone],
      window,
    ).toEqual([game.turn === 0, hints.allowed[0].includes("remove")]);
  }
});
