import { boardReadout } from "../board/readout";
import { isWithin, type KeyAction, type KeyPress, usePageKeys } from "../board/usePageKeys";
import { announce } from "../ui/announcer";
import { clocksReadout } from "./readout";
import type { Table } from "./table";

/** What may ask for an answer: an offer, and then a call, a review or a request for a seat. */
const ASKERS = ['[data-offered="true"]', ".banner"];

/** The keys that work anywhere on the table. `startTyping` gets the start of a typed point. */
export function useShortcuts(table: Table, startTyping: (text: string) => void): void {
  usePageKeys(startTyping, (press) => actionFor(press, table));
}

function actionFor({ event, key }: KeyPress, table: Table): KeyAction | null {
  const { session, lookback, aim } = table;
  if (event.ctrlKey || event.metaKey) return null;
  if (key === "ArrowLeft") return () => lookback.step(-1);
  if (key === "ArrowRight") return () => lookback.step(1);
  if (key === "Home") return () => lookback.showFirst();
  if (key === "End") return () => lookback.backToLive();
  if (key === "Escape") return () => aim.clear();
  if (key === "b")
    return { yields: () => announce(boardReadout(table.view.game.setup.board, lookback.position.peek())) };
  if (key === "t") return { yields: () => announce(clocksReadout(table)) };
  if (key === "o") return { yields: focusNextAnswer };
  const pressesDone = (key === "Enter" || key === " ") && !isWithin(event, "a, button, input, summary");
  return pressesDone && lookback.isLive.peek() && session.may("done")
    ? () => session.act({ type: "done" })
    : null;
}

function focusNextAnswer(): void {
  const answers = ASKERS.flatMap((asker) => [
    ...document.querySelectorAll<HTMLElement>(`${asker} button:enabled`),
  ]);
  const now = answers.findIndex((answer) => answer.matches(":focus"));
  answers[(now + 1) % answers.length]?.focus();
}
