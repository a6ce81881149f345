import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../ui/announcer";
import { boardReadout, clocksReadout } from "./readout";
import type { Table } from "./table";

/** The first answer to whatever asks for one: an offer, a call, or a request for a seat. */
const ANSWER = ':is([data-offered="true"], .banner) button';

/** The keys that work anywhere on the table. `startTyping` gets the first character of a typed point. */
export function useShortcuts(table: Table, startTyping: (text: string) => void): void {
  const { session, lookback, aim } = table;
  const latest = useRef(table);
  latest.current = table;
  useLayoutEffect(() => {
    function actionFor(key: string, onControl: boolean): (() => void) | null {
      if (key === "ArrowLeft") return () => lookback.step(-1);
      if (key === "ArrowRight") return () => lookback.step(1);
      if (key === "Home") return () => lookback.showFirst();
      if (key === "End") return () => lookback.backToLive();
      if (key === "Escape") return () => aim.clear();
      if (/^b$/i.test(key)) return () => announce(boardReadout(latest.current));
      if (/^t$/i.test(key)) return () => announce(clocksReadout(latest.current));
      if (/^o$/i.test(key)) return () => document.querySelector<HTMLElement>(ANSWER)?.focus();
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
