import { SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choices } from "../ui/fields";
import { ErrorNote } from "../ui/Note";
import { useOnDemand } from "../ui/useOnDemand";
import type { Table } from "./table";

type Form = typeof import("../setup/TermsDialog");

/**
 * Offers a next game with other rules, another board or another clock. The form is fetched when asked for,
 * and stays open if the opponent's offer takes its button away.
 */
export function OtherGame({ table, available }: { table: Table; available: boolean }) {
  const { code, loading, failed, open, close } = useOnDemand(() => import("../setup/TermsDialog"));
  const text = t().nextGame;
  return (
    <>
      {available && <Button icon={SlidersHorizontal} label={text.other} busy={loading} onPress={open} />}
      {failed && (
        <Dialog title={text.other} onClose={close}>
          <ErrorNote>{text.formMissing}</ErrorNote>
        </Dialog>
      )}
      {code && <OfferForm table={table} form={code} onClose={close} />}
    </>
  );
}

function OfferForm({
  table: { session, view, manners },
  form,
  onClose,
}: {
  table: Table;
  form: Form;
  onClose: () => void;
}) {
  const [kind, setKind] = useState<"new_game" | "swap">("swap");
  const text = t().nextGame;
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
      next
      judge={manners.judge}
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
