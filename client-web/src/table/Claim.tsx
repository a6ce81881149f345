import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import type { TableSession } from "./session";

/** The two ways to end a game whose other player has stayed away. Waiting on is the third. */
export function Claim({ session }: { session: TableSession }) {
  const disabled = session.pending.value !== null;
  return (
    <div class="turn-controls">
      <Button class="main" disabled={disabled} onPress={() => session.act({ type: "claim", draw: true })}>
        {t().offers.claimDraw}
      </Button>
      <Button class="primary main" disabled={disabled} onPress={() => session.act({ type: "claim" })}>
        {t().offers.claimWin}
      </Button>
    </div>
  );
}
