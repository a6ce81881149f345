export const SLEEP_CHECK_MS = 1_000;
/** More than the two clocks drift apart between checks while the device is awake. */
const SLEPT_MS = 1_000;

/**
 * Calls back after a sleep through which `performance.now()` stood still, which shows as the date
 * running ahead of it. Returns the function that stops watching.
 */
export function watchSleep(woke: () => void): () => void {
  const lead = () => Date.now() - performance.now();
  let known = lead();
  const timer = setInterval(() => {
    const slept = lead() - known > SLEPT_MS;
    known = lead();
    if (slept) woke();
  }, SLEEP_CHECK_MS);
  return () => clearInterval(timer);
}
