import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import type { Offer } from "../wire/generated";
import type { TableSession } from "./session";

/** The buttons for an open offer: Withdraw for its maker, Decline and Accept for the other player. */
export function OfferAnswers({ session, offer }: { session: TableSession; offer: Offer }) {
  const text = t().nextGame;
  const seat = session.seat.value;
  const disabled = session.pending.value !== null;
  const hasSay = offer.terms !== null || session.may("resign");
  if (seat === null || !hasSay) return null;
  const accepted = offer.accepted?.includes(seat) ?? false;
  if (seat === offer.by) {
    return (
      <Button disabled={disabled} onPress={() => session.act({ type: "withdraw" })}>
        {text.withdraw}
      </Button>
    );
  }
  return (
    <>
      <Button disabled={disabled} onPress={() => session.act({ type: "decline" })}>
        {text.decline}
      </Button>
      <Button
        class="primary"
        disabled={disabled || accepted}
        onPress={() => session.act({ type: "accept", kind: offer.kind, seq: offer.seq })}
      >
        {accepted ? t().go.accepted : text.accept}
      </Button>
    </>
  );
}
