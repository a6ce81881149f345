import { useEffect } from "preact/hooks";
import { reloadAfresh } from "../offline/updates";

/** Long enough that a page which a reload does not mend is no burden on its server. */
const WAIT_MS = 10_000;

/** Nobody can press a button on an overlay, so it reloads by itself when nothing else would help. */
export function useReloadWhen(stuck: boolean): void {
  useEffect(() => {
    const timer = stuck ? setTimeout(() => void reloadAfresh(), WAIT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [stuck]);
}
