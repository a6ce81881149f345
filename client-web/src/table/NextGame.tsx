import { useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Button, Spinner } from "../ui/Button";
import type { Offer } from "../wire/generated";
import { ChangesDialog } from "./ChangesDialog";
import { changesOf } from "./changes";
import { OfferAnswers } from "./OfferAnswers";
import { OtherGame } from "./OtherGame";
import type { Table } from "./table";
import { colourText, offerName, offerText } from "./wording";

/** Offers of a next game: making one, waiting on one, answering one. */
export function NextGame({ table }: { table: Table }) {
  const { session, view } = table;
  const text = t().nextGame;
  const { offer } = view;
  const seat = session.seat.value;
  const mayOffer = session.mayExtend("offer_next_game");
  const disabled = session.pending.value !== null;
  const idleText = seat === null ? text.stay : mayOffer ? "" : text.theirTurnToOffer;

  return (
    <div class="next-game" data-offered={offer !== null}>
      {offer && offer.by === seat && <Spinner />}
      <p class="offer small" role="status">
        {offer ? offerText(view, offer, seat) : idleText}
        {offer?.terms && seat !== null && <small class="quiet">{colourText(offer.terms, seat)}</small>}
      </p>
      {seat !== null &&
        mayOffer &&
        !offer &&
        view.hints.next_games.map(({ kind, seats }) => (
          <Button
            key={kind}
            class={kind === "rematch" ? "primary choice" : "choice"}
            disabled={disabled}
            onPress={() => session.act({ type: "offer", kind })}
          >
            {offerName(kind)} <small>{colourText({ setup: view.game.setup, seats }, seat)}</small>
          </Button>
        ))}
      {offer && <Answers key={offer.seq} table={table} offer={offer} />}
      <OtherGame table={table} available={mayOffer && !offer} />
    </div>
  );
}

/** An offer that changes the game can be accepted only where the changes are shown. */
function Answers({ table: { session, view }, offer }: { table: Table; offer: Offer }) {
  const [reading, setReading] = useState(false);
  const seat = session.seat.value;
  const { terms } = offer;
  const changes = terms ? changesOf(view.game, terms) : [];
  const answers = <OfferAnswers session={session} offer={offer} />;
  if (!terms || changes.length === 0 || seat === offer.by) return answers;
  return (
    <>
      <Button class={seat === null ? "" : "primary"} onPress={() => setReading(true)}>
        {t().nextGame.seeChanges}
      </Button>
      {reading && (
        <ChangesDialog terms={terms} changes={changes} seat={seat} onClose={() => setReading(false)}>
          {answers}
        </ChangesDialog>
      )}
    </>
  );
}
