/** Keeps a passing notice from repeating a banner that stands. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

const standing = signal<readonly { text: string }[]>([]);

/** For a banner that stays until it is dismissed, or until its cause has gone. */
export function useStanding(text: string | null | undefined): void {
  useLayoutEffect(() => {
    if (!text) return;
    const own = { text };
    standing.value = [...standing.peek(), own];
    return () => {
      standing.value = standing.peek().filter((other) => other !== own);
    };
  }, [text]);
}

/** Drops a passing notice, before it is painted, if a standing banner says the same. */
export function useDropRepeat(text: string | undefined, drop: () => void): void {
  const repeats = standing.value.some((banner) => banner.text === text);
  useLayoutEffect(() => (repeats ? drop() : undefined), [repeats]);
}
