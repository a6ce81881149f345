import { useState } from "preact/hooks";
import { explain, t } from "../i18n/language";
import { NameField } from "../settings/NameField";
import { preferences } from "../settings/preferences";
import type { TableSession } from "../table/session";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ErrorNote } from "../ui/Note";
import { useRequest } from "../wire/useRequest";

interface RenameProps {
  session: TableSession;
  /** Throws a `RequestError` unless the seat has the name. */
  rename(name: string): Promise<void>;
  onClose: () => void;
}

export function RenameDialog({ session, rename, onClose }: RenameProps) {
  const seat = session.seat.value;
  const [name, setName] = useState(
    seat === null ? preferences.current.peek().name : (session.view.peek()?.seats[seat]?.name ?? ""),
  );
  const { busy, problem, run } = useRequest();
  const save = async () => {
    // A spectator's name goes with each line of their chat.
    if (seat !== null) await rename(name);
    preferences.update({ name });
    onClose();
  };
  return (
    <Dialog title={t().players.rename} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void run(save);
        }}
      >
        <NameField name={name} onChange={setName} firstFocus />
        {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
        <div class="row fill">
          <Button onPress={onClose}>{t().common.cancel}</Button>
          <Button class="primary" busy={busy}>
            {t().common.save}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
