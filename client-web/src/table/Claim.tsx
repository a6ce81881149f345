import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import type { Table } from "./table";
import { playersLeft } from "./turnText";

/** The two ways to end a game whose other player has stayed away. Waiting on is the third. */
export function Claim({ table: { session, view } }: { table: Table }) {
  const disabled = session.pending.value !== null;
  const endsGame = playersLeft(view) === 2;
  return (
    <div class="turn-controls">
      {endsGame && (
        <Button class="main" disabled={disabled} onPress={() => session.act({ type: "claim", draw: true })}>
          {t().offers.claimDraw}
        </Button>
      )}
      <Button class="primary main" disabled={disabled} onPress={() => session.act({ type: "claim" })}>
        {endsGame ? t().offers.claimWin : t().go.dropAbsent}
      </Button>
    </div>
  );
}
