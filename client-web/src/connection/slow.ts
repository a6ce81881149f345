import { useEffect, useState } from "preact/hooks";

/** A file that takes longer than this comes neither from a cache nor over a good network. */
const SLOW_MS = 300;

/** Whether the script that holds this was slow to come, as any further one will be. */
export function isSlowNetwork(): boolean {
  return performance.getEntriesByName(import.meta.url).some(({ duration }) => duration > SLOW_MS);
}

/** Whether code that is awaited will be, or has been, long enough for a stand-in to be more than a flicker. */
export function useLongWait(waiting: boolean): boolean {
  const [long, setLong] = useState(isSlowNetwork);
  useEffect(() => {
    const timer = waiting ? setTimeout(() => setLong(true), SLOW_MS) : undefined;
    return () => clearTimeout(timer);
  }, [waiting]);
  return waiting && long;
}
