/** About three frames: long enough to get work done, and too short to make the page feel stuck. */
const SLICE_MS = 50;

/** For long work on the page's thread: await the result often, and the page gets its turns, each after `onTurn`. */
export function pacer(onTurn?: () => void): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    onTurn?.();
    // A message, because a timer waits a second or more in a tab that is not shown.
    await new Promise((resume) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resume;
      port2.postMessage(null);
    });
    since = performance.now();
  };
}
