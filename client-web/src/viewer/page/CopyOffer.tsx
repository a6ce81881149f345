import { useEffect, useState } from "preact/hooks";
import { explain, t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorNote } from "../../ui/Note";
import { useRequest } from "../../wire/useRequest";
import type { Sitting } from "./sitting";

/** The tap that tried a move ends in a click, which must not land on a button that has just appeared. */
const AFTER_TAP_MS = 100;

/** For someone who has tried to edit a study that is not theirs to edit. */
export function CopyOffer({ sitting }: { sitting: Sitting }) {
  const { busy, problem, run } = useRequest();
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), AFTER_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!ready) return null;

  const { copy } = t().study;
  const close = () => {
    sitting.offer.value = null;
  };
  return (
    <Dialog title={copy.title} onClose={close}>
      <p>{copy.text}</p>
      {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
      <div class="row fill">
        <Button onPress={close}>{t().common.cancel}</Button>
        <Button class="primary" busy={busy} onPress={() => run(() => sitting.takeCopy())}>
          {copy.action}
        </Button>
      </div>
    </Dialog>
  );
}
