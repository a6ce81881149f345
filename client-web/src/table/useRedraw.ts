import { useLayoutEffect, useReducer } from "preact/hooks";

/** Draws a component again after a time, counted from each drawing. With null it rests. */
export function useRedraw(afterMs: number | null): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    if (afterMs === null) return;
    const now = () => redraw();
    const timer = setTimeout(now, Math.ceil(afterMs));
    // A hidden tab's timers can be a minute late.
    document.addEventListener("visibilitychange", now);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", now);
    };
  });
}
