import type { ComponentChildren } from "preact";
import { explain, t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorNote } from "../../ui/Note";
import { useRequest } from "../../wire/useRequest";

interface ActionDialogProps {
  title: string;
  action: string;
  dangerous?: boolean;
  act: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks, then stays open until the server has agreed, or has said why not. */
export function ActionDialog({ title, action, dangerous, act, onClose, children }: ActionDialogProps) {
  const { busy, problem, run } = useRequest();
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void run(() => act().then(onClose));
        }}
      >
        {children}
        {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
        <div class="row fill">
          <Button onPress={onClose}>{t().common.cancel}</Button>
          <Button class={dangerous ? "danger" : "primary"} busy={busy}>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
