import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Spinner } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choices } from "../ui/fields";
import { ErrorNote } from "../ui/Note";
import type { Table } from "./table";

type Form = typeof import("../setup/TermsDialog");

/** Offers a next game with other rules, another board or another clock. Its form is fetched when asked for. */
export function OtherGame({ table: { session, view }, onClose }: { table: Table; onClose: () => void }) {
  const [form, setForm] = useState<Form | "loading" | "failed">("loading");
  const [kind, setKind] = useState<"new_game" | "swap">("swap");
  useEffect(() => {
    import("../setup/TermsDialog").then(setForm, () => setForm("failed"));
  }, []);
  const text = t().nextGame;

  if (typeof form === "string") {
    return (
      <Dialog title={text.other} onClose={onClose}>
        {form === "failed" ? (
          <ErrorNote>{text.formMissing}</ErrorNote>
        ) : (
          <p class="row quiet">
            <Spinner /> {t().common.loading}
          </p>
        )}
      </Dialog>
    );
  }
  const colours = view.hints.next_games.flatMap(({ kind, seats }) =>
    kind === "new_game" || kind === "swap"
      ? { value: kind, side: seats.indexOf(session.seat.value ?? -1) }
      : [],
  );
  return (
    <form.TermsDialog
      title={text.other}
      submitLabel={text.send}
      game={view.game.setup}
      clock={view.game.clock}
      onSubmit={(game, clock) => {
        onClose();
        session.act({ type: "offer", kind, game, clock });
      }}
      onClose={onClose}
    >
      <Choices
        label={text.yourColour}
        options={colours
          .toSorted((one, other) => one.side - other.side)
          .map(({ value, side }) => ({ value, label: t().common.side(side) }))}
        value={kind}
        onChange={setKind}
      />
    </form.TermsDialog>
  );
}
