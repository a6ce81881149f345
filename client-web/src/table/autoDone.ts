import { effect } from "@preact/signals";
import type { TableSession } from "./session";

/** Presses Done whenever nothing else is left to do, while `enabled`. Returns the function that stops it. */
export function autoDone(session: TableSession, enabled: () => boolean): () => void {
  // Once a step, so that a refusal cannot start a loop.
  let triedStep: number | undefined;
  return effect(() => {
    const step = session.view.value?.game.step;
    const onlyDone = session.may("done") && !session.may("remove");
    if (!enabled() || !onlyDone || session.pending.value || step === triedStep) return;
    triedStep = step;
    session.act({ type: "done" }, { unattended: true });
  });
}
