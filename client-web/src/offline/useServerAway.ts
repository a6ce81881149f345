import { useEffect } from "preact/hooks";
import { checkForUpdate, serverAway } from "./updates";

const RETRY_MS = 5_000;

/** Whether the server is out of reach. While it is, and this is `wanted`, it is asked again and again. */
export function useServerAway(wanted = true): boolean {
  const away = wanted && serverAway.value;
  useEffect(() => {
    let asking = away;
    const ask = async () => {
      if (!asking) return;
      if (!document.hidden) await checkForUpdate();
      setTimeout(ask, RETRY_MS);
    };
    void ask();
    return () => {
      asking = false;
    };
  }, [away]);
  return away;
}
