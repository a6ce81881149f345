/** Keeps a player who has only a keyboard and a screen reader from getting lost at the table. */

import { useEffect } from "preact/hooks";
import { t } from "../i18n/language";
import { announce } from "../ui/announcer";
import { useFocusRescue } from "../ui/useFocusRescue";
import { focusBoard } from "./focusBoard";
import type { Table } from "./table";

export function useBearings({ session, view, manners }: Table): void {
  const { id, result } = view.game;
  useEffect(() => {
    const side = session.shared || result || view.hints.opening ? null : session.side.value;
    if (side !== null) announce(`${t().lobby.youPlay(t().common.side(side))}.`);
  }, [id]);
  // A status line is read out when it changes, but not when it first appears.
  useEffect(() => announce(result ? manners.resultText(result) : manners.turnText()), []);
  const seat = session.seat.value;
  const asked = view.offer && seat !== null && view.offer.by !== seat && !session.shared;
  useEffect(() => {
    const isWriting = document.activeElement?.matches("input[type=text]");
    if (asked) announce(t().offers[isWriting ? "answerKeyInField" : "answerKey"]);
  }, [asked && view.offer?.seq]);
  useFocusRescue(focusBoard);
}
