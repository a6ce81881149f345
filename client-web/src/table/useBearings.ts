/** Keeps a player who has only a keyboard and a screen reader from getting lost at the table. */

import { useEffect, useLayoutEffect } from "preact/hooks";
import { t } from "../i18n/language";
import { announce } from "../ui/announcer";
import type { Table } from "./table";

/** The control that keys last led to. Not a text field, which a mouse's user enters too. */
let reached: Element | null = null;

// Before there is a table, since it replaces the button that led to it.
addEventListener("focusin", ({ target }) => {
  reached =
    target instanceof Element && target.matches(":focus-visible:not(input, textarea)") ? target : null;
});
addEventListener("pointerdown", () => {
  reached = null;
});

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

  // After every change, since any may take a button away.
  useLayoutEffect(() => {
    if (reached?.isConnected === false && document.activeElement === document.body) focusBoard();
  });
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>(".table [role=application]")?.focus();
}
