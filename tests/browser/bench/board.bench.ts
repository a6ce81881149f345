/** How long a step takes on a full 26×26 study board, in each theme and kind of coordinates. */

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { changeInto } from "../support/look";
import { newGame, openBoard } from "../support/studio";
import { report } from "./measure";

const SIZE = 26;
const STEPS = 140;
/** The first steps are traced for processor time. Tracing slows them, so the clock is read for the rest. */
const TRACED = 40;
/** The steps go back this far from the full board, and forward again. */
const SWEEP = 10;

const LOOKS = [
  { theme: "stone", coordinates: "edge" },
  { theme: "stone", coordinates: "spiral" },
  { theme: "paper", coordinates: "edge", symbols: "classic" },
  { theme: "paper", coordinates: "spiral", symbols: "hand" },
  { theme: "stone", coordinates: "spiral", numbers: true },
];

/** A key, or a point to click. */
type Step = string | number;

/** Every point, in a scattered order (251 shares no factor with 676), and so that nobody has five. */
function fullGame(): number[] {
  const points = Array.from({ length: SIZE * SIZE }, (_, order) => (order * 251) % (SIZE * SIZE));
  const sideOf = (at: number) => (Math.floor((at % SIZE) / 2) + Math.floor(at / SIZE)) % 2;
  const sides = [0, 1].map((side) => points.filter((at) => sideOf(at) === side));
  return points.map((_, move) => sides[move % 2][Math.floor(move / 2)]);
}

/** Each step is taken as a frame begins, and timed until that frame has been laid out and painted. */
async function timeSteps({ steps, size, paced }: { steps: Step[]; size: number; paced: boolean }) {
  const board = document.querySelector(".board-input");
  const toScreen = board.querySelector<SVGPathElement>(".board-lines").getScreenCTM();
  const bands = board.getElementsByClassName("board-stones");
  const stones = () => [...bands].reduce((sum, band) => sum + band.childElementCount, 0);
  const click = (at: number) => {
    const { x, y } = new DOMPoint(at % size, Math.floor(at / size)).matrixTransform(toScreen);
    for (const type of ["pointerdown", "pointerup"])
      board.dispatchEvent(
        new PointerEvent(type, { clientX: x, clientY: y, isPrimary: true, pointerType: "mouse" }),
      );
  };
  const times = [];
  for (const step of steps) {
    // As with a held key, some thirty a second.
    if (paced) await new Promise((begun) => requestAnimationFrame(() => requestAnimationFrame(begun)));
    const before = stones();
    const start = performance.mark("step").startTime;
    if (typeof step === "number") click(step);
    else dispatchEvent(new KeyboardEvent("keydown", { key: step }));
    await new Promise((painted) => setTimeout(painted));
    times.push(performance.now() - start);
    if (stones() === before) throw new Error(`The step ${step} was not drawn.`);
  }
  return times;
}

async function measure(page: Page, name: string, steps: Step[]) {
  const take = (some: Step[]) => page.evaluate(timeSteps, { steps: some, size: SIZE, paced: true });
  const browser = page.context().browser();
  const categories = ["disabled-by-default-devtools.timeline", "blink.user_timing"];
  await browser.startTracing(page, { categories });
  await take(steps.slice(0, TRACED));
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const named = (wanted: string) => traceEvents.filter(({ name }) => name === wanted);
  const tasks = named("RunTask");
  const frames = named("step").map(
    (mark) => tasks.find(({ tid, ts, dur }) => tid === mark.tid && ts <= mark.ts && mark.ts <= ts + dur).tdur,
  );
  const raster = named("RasterTask").reduce((sum, { tdur = 0 }) => sum + tdur, 0);
  if (frames.length !== TRACED || raster === 0) throw new Error("The trace is not whole.");
  report(`${name}: to the painted frame`, await take(steps.slice(TRACED)));
  report(
    `${name}: the same in processor time`,
    frames.map((micros) => micros / 1000),
  );
  console.log(`${name}: rasterising, on other threads, ${(raster / 1000 / TRACED).toFixed(1)} ms a step`);
}

test("a full board", async ({ server, person }) => {
  const host = await person({ viewport: { width: 1440, height: 900 }, reducedMotion: "no-preference" });
  const { page } = host;
  await openBoard(server, host);
  await newGame(host, { size: SIZE });
  await expect(host.board).toHaveAccessibleName(new RegExp(`${SIZE}`));
  const moves = fullGame();
  await page.evaluate(timeSteps, { steps: moves.slice(0, -STEPS), size: SIZE, paced: false });
  await measure(page, "the last new moves", moves.slice(-STEPS));

  const keys = Array.from({ length: STEPS }, (_, n) =>
    n % (2 * SWEEP) < SWEEP ? "ArrowLeft" : "ArrowRight",
  );
  for (const { numbers, ...look } of LOOKS) {
    await changeInto(host, look);
    if (numbers) await page.keyboard.press("#");
    await measure(page, [...Object.values(look), ...(numbers ? ["move numbers"] : [])].join(", "), keys);
  }
});
