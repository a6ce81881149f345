/**
 * On a touch screen, Back closes what is open over a room before it leaves the room.
 *
 * Opening something adds a guard: a second history entry with the same address. The guard stays when
 * that closes by other means, since taking it off would race with the next navigation. Back then passes through it.
 */

import { useLayoutEffect, useRef } from "preact/hooks";

/** The ways to close what is open, the topmost last. */
const closers: (() => void)[] = [];
let allowed = false;
let guarded = guardedPath();

/** Whether the history stands on a guard, which a navigation should replace. The caller is about to leave it. */
export function leaveGuard(): boolean {
  const was = guarded !== null;
  guarded = null;
  return was;
}

/** For a screen that keeps nothing in its query, which the two entries would not share. */
export function useBackGuard(): void {
  useLayoutEffect(() => {
    allowed = true;
    return () => {
      allowed = false;
    };
  }, []);
}

export function useCloseOnBack(open: boolean, close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    if (!open || !allowed || !matchMedia("(pointer: coarse)").matches) return;
    const closer = () => latest.current();
    closers.push(closer);
    guard();
    return () => void closers.splice(closers.indexOf(closer), 1);
  }, [open]);
}

function guard(): void {
  if (guarded === null) history.pushState({ ...history.state, guard: true }, "");
  guarded = location.pathname;
}

function guardedPath(): string | null {
  return history.state?.guard === true ? location.pathname : null;
}

addEventListener("popstate", () => {
  // A link that differs only in its fragment comes as this event too, and is no step back.
  const cameOff = guarded === location.pathname && guardedPath() === null && location.hash === "";
  guarded = guardedPath();
  if (!cameOff) return;
  if (closers.length > 1) guard();
  (closers.at(-1) ?? (() => history.back()))();
});
