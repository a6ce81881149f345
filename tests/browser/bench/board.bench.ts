/** How long a step takes on a full 26×26 board, in each theme and kind of coordinates. */

import type { Page } from "@playwright/test";
import { test } from "../support/fixtures";
import { wear } from "../support/look";
import { becomeDevice, importFile, recordOf } from "../support/viewer";
import { report } from "./measure";

const SIZE = 26;
const STEPS = 100;
/** The steps go back this far from the full board, and forward again. */
const SWEEP = 10;

const LOOKS = [
  { theme: "stone", coordinates: "edge" },
  { theme: "stone", coordinates: "spiral" },
  { theme: "paper", coordinates: "edge", symbols: "classic" },
  { theme: "paper", coordinates: "spiral", symbols: "hand" },
  { theme: "stone", coordinates: "spiral", numbers: true },
];

/** Every point, in a scattered order (251 shares no factor with 676), and coloured so that nobody has five. */
function fullGame() {
  const points = Array.from({ length: SIZE * SIZE }, (_, order) => (order * 251) % (SIZE * SIZE));
  const sideOf = (at: number) => (Math.floor((at % SIZE) / 2) + Math.floor(at / SIZE)) % 2;
  const sides = [0, 1].map((side) => points.filter((at) => sideOf(at) === side));
  const nodes = points.map((_, move) => ({
    type: "stone",
    side: move % 2,
    at: sides[move % 2][Math.floor(move / 2)],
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
    const start = performance.mark("step").startTime;
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    await new Promise((painted) => setTimeout(painted));
    times.push(performance.now() - start);
    if (document.querySelector(".board-stones").childElementCount === before)
      throw new Error("No step was drawn.");
  }
  return times;
}

/** Processor time, which other programs on the machine do not add to: of each step's frame, and of all rasterising. */
async function processorTimes(page: Page, work: () => Promise<unknown>) {
  const browser = page.context().browser();
  const categories = ["disabled-by-default-devtools.timeline", "blink.user_timing"];
  await browser.startTracing(page, { categories });
  await work();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const named = (wanted: string) => traceEvents.filter(({ name }) => name === wanted);
  const tasks = named("RunTask");
  const frames = named("step").map(
    (mark) => tasks.find(({ tid, ts, dur }) => tid === mark.tid && ts <= mark.ts && mark.ts <= ts + dur).tdur,
  );
  const raster = named("RasterTask").reduce((sum, { tdur = 0 }) => sum + tdur, 0);
  if (frames.length !== STEPS || raster === 0) throw new Error("The trace is not whole.");
  return { frames: frames.map((micros) => micros / 1000), raster: raster / 1000 };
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

    const walk = () => page.evaluate(timeSteps, { steps: STEPS, sweep: SWEEP });
    report(`${name}: from the key to the painted frame`, await walk());
    const { frames, raster } = await processorTimes(page, walk);
    report(`${name}: the same in processor time`, frames);
    console.log(
      `${name}: rasterising, with the animation's frames, ${(raster / STEPS).toFixed(1)} ms a step`,
    );
  });
}
