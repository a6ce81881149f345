import { OfferAnswers } from "./OfferAnswers";
import type { Table } from "./table";
import { offerText } from "./wording";

/** An open offer of a draw or a takeback. Not a dialog, which an Enter meant for Done could answer. */
export function GameOffer({ table: { session, view } }: { table: Table }) {
  const offer = view.game.result ? null : view.offer;
  return (
    <div class="game-offer" data-offered={offer !== null} data-playing={session.seat.value !== null}>
      <p class="offer small" aria-live="polite">
        {offer && offerText(view, offer, session.seat.value)}
      </p>
      {offer && <OfferAnswers session={session} offer={offer} />}
    </div>
  );
}
