import { StoneIcon } from "../board/Stone";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import type { Swap2Step } from "../wire/generated";
import { ConfirmTap } from "./TurnControls";
import type { Table } from "./table";

/** The Swap2 opening: the choice of colour for who has it, and for everyone else what comes next. */
export function Opening({ table, step }: { table: Table; step: Swap2Step }) {
  const { session, view, aim } = table;
  const selection = aim.selection.value;
  const choosing = session.may("choose");
  if (selection?.type === "preview") {
    return (
      <div class="turn-controls">
        <Button onPress={() => aim.clear()}>{t().common.cancel}</Button>
        <ConfirmTap table={table} action={selection.action} />
      </div>
    );
  }
  if (!choosing) return <p class="opening-guide small">{t().status.swap2.guide[step.stage]}</p>;
  return (
    <div class="turn-controls">
      {view.game.seats.map((_, colour) => (
        <Button
          key={colour}
          class="main"
          disabled={session.pending.value !== null}
          onPress={() => session.act({ type: "choose", colour })}
        >
          <StoneIcon side={colour} />
          {t().actions.take(t().common.side(colour))}
        </Button>
      ))}
    </div>
  );
}
