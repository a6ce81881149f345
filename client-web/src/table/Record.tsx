import { ListOrdered } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/language";
import { describeClock, describeGame, describeOptions } from "../setup/describe";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { GameView } from "../wire/generated";
import { MoveList } from "./MoveList";
import type { Table } from "./table";

interface GameTermsProps {
  game: GameView;
  onEarlierGames?: (() => void) | undefined;
}

/** Which game this is, with its clock and options. */
export function GameTerms({ game: { setup, clock }, onEarlierGames }: GameTermsProps) {
  return (
    <p class="table-terms quiet">
      <strong>{describeGame(setup)}</strong> · {[describeClock(clock), ...describeOptions(setup)].join(" · ")}
      {onEarlierGames && (
        <>
          {" · "}
          <button type="button" onClick={onEarlierGames}>
            {t().review.earlier}
          </button>
        </>
      )}
    </p>
  );
}

/** The terms and the moves in a dialog, for a screen that has no room for them. */
export function RecordButton({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button
        class="plain record-button"
        icon={ListOrdered}
        label={t().moves.record}
        onPress={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t().moves.record} onClose={close}>
          <div class="record">
            <GameTerms game={table.view.game} />
            <MoveList table={table} onShow={close} />
          </div>
        </Dialog>
      )}
    </>
  );
}
