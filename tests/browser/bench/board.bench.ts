/** How long a step takes on a full 26×26 board, in each theme and kind of coordinates. */

import type { Page } from "@playwright/test";
import { test } from "../support/fixtures";
import { wear } from "../support/look";
import { becomeDevice, importFile, recordOf } from "../support/viewer";
import { report } from "./measure";

const SIZE = 26;
const STEPS = 200;
/** The steps go back this far from the full board, and forward again. */
const SWEEP = 10;

const LOOKS = [
  { theme: "stone", coordinates: "edge" },
  { theme: "stone", coordinates: "spiral" },
  { theme: "paper", coordinates: "edge", symbols: "classic" },
  { theme: "paper", coordinates: "spiral", symbols: "hand" },
  { theme: "stone", coordinates: "spiral", numbers: true },
];

/** Every point, in a scattered order: 251 shares no factor with 676. */
function fullGame() {
  const points = SIZE * SIZE;
  const nodes = Array.from({ length: points }, (_, move) => ({
    type: "stone",
    side: move % 2,
    at: (move * 251) % points,
  }));
  return recordOf({ rules: "free", board: { kind: "grid", size: SIZE } }, nodes);
}

/** Each key is pressed as a frame begins, and timed until that frame has been laid out and painted. */
async function timeSteps({ steps, sweep }: { steps: number; sweep: number }) {
  const times = [];
  for (let step = 0; step < steps; step++) {
    // As with a held key, some thirty a second.
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const key = step % (2 * sweep) < sweep ? "ArrowLeft" : "ArrowRight";
    const before = document.querySelector(".board-stones").childElementCount;
    const start = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    await new Promise((painted) => setTimeout(painted));
    times.push(performance.now() - start);
    if (document.querySelector(".board-stones").childElementCount === before)
      throw new Error("No step was drawn.");
  }
  return times;
}

/** The processor time that the browser's other threads spend turning paint into pixels. */
async function rasterTime(page: Page, work: () => Promise<unknown>) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const tasks = traceEvents.filter(({ name }) => name === "RasterTask");
  if (tasks.length === 0) throw new Error("The trace holds no rasterising.");
  return tasks.reduce((sum, task) => sum + (task.tdur ?? task.dur), 0) / 1000;
}

for (const { numbers = false, ...look } of LOOKS) {
  const name = [...Object.values(look), ...(numbers ? ["move numbers"] : [])].join(", ");
  test(`a full board: ${name}`, async ({ server, person }) => {
    const { id, device } = await importFile(server, fullGame());
    const reader = await person({ viewport: { width: 1440, height: 900 }, reducedMotion: "no-preference" });
    const { page } = reader;
    await becomeDevice(reader, device);
    await wear(reader, look);
    await page.addInitScript(
      (numbers) => localStorage.setItem("tengen.viewer", JSON.stringify({ numbers })),
      numbers,
    );
    await page.goto(`${server.url}/g/${id}`);
    await reader.board.waitFor();
    await page.keyboard.press("End");
    await page
      .locator(".board-stones > *")
      .nth(SIZE * SIZE - 1)
      .waitFor();

    const walk = (steps: number) => page.evaluate(timeSteps, { steps, sweep: SWEEP });
    report(`${name}: from the key to the painted frame`, await walk(STEPS));
    const raster = await rasterTime(page, () => walk(2 * SWEEP));
    console.log(
      `${name}: rasterising, with the animation's frames, ${(raster / (2 * SWEEP)).toFixed(1)} ms a step`,
    );
  });
}
