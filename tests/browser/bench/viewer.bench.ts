/** How long a large library takes to open in the viewer, and each step and edit in it. `LIBRARY` names a file. */

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { becomeDevice, importFile, recordOf, saveState } from "../support/viewer";
import { report } from "./measure";

const NODES = 40_000;
const OPENINGS = 5;
const STEPS = 300;
const EDITS = 20;

/** Seeded Renju lines of up to 20 stones, which fork most near the root. No two stones of a line touch. */
function generatedLibrary() {
  let seed = 1;
  const below = (limit: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  const children = [new Map()];
  const nodes = [];
  while (nodes.length < NODES) {
    const free = Array.from({ length: 64 }, (_, cell) => 30 * (cell >> 3) + 2 * (cell % 8));
    for (let [parent, depth] = [0, 0]; depth < 20 && nodes.length < NODES; depth++) {
      const [at] = free.splice(below(depth < 3 ? [3, 60, 8][depth] : free.length), 1);
      if (!children[parent].has(at)) {
        nodes.push({
          parent,
          type: "stone",
          side: depth % 2,
          at,
          comment: below(20) === 0 ? "A sure win." : undefined,
        });
        children[parent].set(at, children.push(new Map()) - 1);
      }
      parent = children[parent].get(at);
    }
  }
  return recordOf({ rules: "renju", board: { kind: "grid", size: 15 } }, nodes);
}

/** Notes when the first frame with the move list has been drawn, counted from the start of the navigation. */
function watchOpening() {
  globalThis.opened = new Promise((drawn) => {
    const look = () => {
      if (!document.querySelector(".move-tree")) return requestAnimationFrame(look);
      const record = performance.getEntriesByType("resource").find(({ name }) => /games\/[\w-]+$/.test(name));
      setTimeout(() => drawn({ all: performance.now(), download: record.duration }));
    };
    look();
  });
}

/** Walks down the tree, changing branch now and then, and begins again at each leaf. */
async function timeSteps(steps: number) {
  const slider = document.querySelector<HTMLInputElement>("input[type=range]");
  const times = [];
  for (let step = 0; step < steps; step++) {
    await new Promise(requestAnimationFrame);
    const key = slider.value === slider.max ? "Home" : step % 3 === 0 ? "ArrowDown" : "ArrowRight";
    const start = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    // A task queued in a frame's callback runs once that frame has been laid out and painted.
    await new Promise((painted) => setTimeout(painted));
    times.push(performance.now() - start);
  }
  return times;
}

async function timeEdit(at: number) {
  await new Promise(requestAnimationFrame);
  const board = document.querySelector(".board-input");
  const { left, top, width } = board.getBoundingClientRect();
  const spot = {
    clientX: left + width * (0.1 + at * 0.04),
    clientY: top + width * 0.1,
    isPrimary: true,
    pointerType: "mouse",
  };
  const start = performance.now();
  for (const type of ["pointerdown", "pointerup"]) board.dispatchEvent(new PointerEvent(type, spot));
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}

/** Gives a way to read the processor time of a page's process, which other work on the machine stretches less. */
async function processorClock(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ProcessTime").value;
  };
}

test("a large library", async ({ server, person }) => {
  const { id, device } = await importFile(
    server,
    process.env.LIBRARY ? readFileSync(process.env.LIBRARY) : generatedLibrary(),
  );
  const card = await fetch(`${server.url}/api/games/${id}/card`, { headers: { "Tengen-Device": device } });
  console.log(`${(await card.json()).nodes} moves`);
  const open = async () => {
    const reader = await person({ viewport: { width: 1440, height: 900 } });
    await becomeDevice(reader, device);
    await reader.page.addInitScript(watchOpening);
    await reader.page.goto(`${server.url}/g/${id}`, { waitUntil: "commit" });
    return { reader, times: await reader.page.evaluate(() => globalThis.opened) };
  };

  const openings = [];
  for (let count = 0; count < OPENINGS; count++) {
    const { reader, times } = await open();
    openings.push(times);
    await reader.page.close();
  }
  report(
    "Opening with an empty cache",
    openings.map(({ all }) => all),
  );
  report(
    "Of which, fetching the record",
    openings.map(({ download }) => download),
  );

  const { reader } = await open();
  const used = await processorClock(reader.page);
  const opening = await used();
  report("A step, from the key to the painted frame", await reader.page.evaluate(timeSteps, STEPS));
  const step = ((await used()) - opening) / STEPS;
  console.log(`Processor time in the page: ${opening.toFixed(0)} ms to open, ${step.toFixed(1)} ms a step`);

  await reader.button("Mark").click();
  const edits = [];
  for (let count = 0; count < EDITS; count++) {
    edits.push(await reader.page.evaluate(timeEdit, count));
    await expect(saveState(reader)).toHaveText("Saved");
  }
  report("An edit, from the press to the painted frame", edits);
});
