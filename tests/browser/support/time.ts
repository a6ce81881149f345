import { expect, type Page } from "@playwright/test";

/**
 * Gives a page a clock that a test can pause, and the way to let seconds pass on it. Each ping is answered
 * before the next second, or the page would take its server for lost.
 */
export async function installClock(page: Page) {
  let unanswered = 0;
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => (unanswered += Number(payload.includes('"type":"ping"'))));
    socket.on("framereceived", ({ payload }) => (unanswered -= Number(payload.includes('"type":"pong"'))));
  });
  await page.clock.install();
  return async (seconds: number) => {
    for (let second = 0; second < seconds; second++) {
      await page.clock.runFor(1_000);
      await expect.poll(() => unanswered).toBe(0);
    }
  };
}

/** For what must be done before a timer of the page's runs out, however slow the machine. */
export async function withClockStopped(page: Page, act: () => Promise<void>) {
  await page.clock.install();
  await pauseClock(page);
  await act();
  await page.clock.resume();
}

/** It can only be paused at a time that is still ahead when the order arrives. */
export async function pauseClock(page: Page) {
  await expect(async () => page.clock.pauseAt(await page.evaluate(() => Date.now() + 1_000))).toPass();
}
