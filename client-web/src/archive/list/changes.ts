import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** Rises whenever this page has changed the reader's games. */
const changes = signal(0);

export function gamesChanged(): void {
  changes.value++;
}

/** Calls `refresh` now, after each change, and when the tab returns, since another may have made one. */
export function useRefresh(refresh: () => void, subject: unknown): void {
  useEffect(() => {
    const refreshIfVisible = () => document.visibilityState === "visible" && refresh();
    refresh();
    document.addEventListener("visibilitychange", refreshIfVisible);
    return () => document.removeEventListener("visibilitychange", refreshIfVisible);
  }, [subject, changes.value]);
}
