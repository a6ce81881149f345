import { useLayoutEffect } from "preact/hooks";
import type { Table } from "./table";

/** The keys that work anywhere on the table. `startTyping` gets the first character of a typed point. */
export function useShortcuts({ session, lookback, aim }: Table, startTyping: (text: string) => void): void {
  useLayoutEffect(() => {
    function actionFor(key: string, onControl: boolean): (() => void) | null {
      if (key === "ArrowLeft") return () => lookback.step(-1);
      if (key === "ArrowRight") return () => lookback.step(1);
      if (key === "Home") return () => lookback.showFirst();
      if (key === "End") return () => lookback.backToLive();
      if (key === "Escape") return () => aim.clear();
      if (/^[/1-9]$/.test(key)) return () => startTyping(key === "/" ? "" : key);
      const pressesDone = (key === "Enter" || key === " ") && !onControl && lookback.isLive.peek();
      return pressesDone && session.may("done") ? () => session.act({ type: "done" }) : null;
    }

    function onKeyDown(event: KeyboardEvent): void {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      // A held Enter must not run on from the stone into Done.
      if (event.repeat && !event.key.startsWith("Arrow")) return;
      const within = (selector: string) =>
        event.target instanceof Element && event.target.closest(selector) !== null;
      if (within("dialog, select, textarea, input[type=text]")) return;
      const action = actionFor(event.key, within("a, button, input, summary"));
      if (!action) return;
      event.preventDefault();
      action();
    }

    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [session, lookback, aim, startTyping]);
}
