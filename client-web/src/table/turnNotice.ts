import { computed, effect, untracked } from "@preact/signals";
import { t } from "../i18n/language";
import { notify } from "../settings/notifications";
import { preferences } from "../settings/preferences";
import type { TableSession } from "./session";
import { playerName } from "./wording";

/** Notifies a player who asked for it when their turn comes in a hidden tab. Returns the function that stops it. */
export function notifyOfTurns(session: TableSession): () => void {
  const calling = computed(() => {
    const turn = session.view.value?.game.turn ?? null;
    return turn !== null && turn === session.side.value;
  });
  return effect(() => {
    const view = session.view.peek();
    if (!calling.value || !view || !document.hidden || !preferences.current.peek().notify) return;
    const shown = untracked(() => {
      const names = view.seats.map((_, seat) => playerName(view, seat, session.seat.value));
      return notify(t().status.yourTurn, { body: names.join(" – "), tag: view.room });
    });
    const close = () => shown?.close();
    document.addEventListener("visibilitychange", close);
    return () => {
      close();
      document.removeEventListener("visibilitychange", close);
    };
  });
}
