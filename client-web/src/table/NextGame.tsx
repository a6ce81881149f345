import { t } from "../i18n/language";
import { Button, Spinner } from "../ui/Button";
import type { Seating } from "../wire/generated";
import type { Table } from "./table";

/** Offers of a next game: making one, waiting on one, answering one. */
export function NextGame({ table: { session, view } }: { table: Table }) {
  const text = t().nextGame;
  const { offer } = view;
  const seat = session.seat.value;
  const disabled = session.pending.value !== null;
  const colourIn = (seats: Seating) => text.youGet(t().common.side(seats.indexOf(seat ?? -1)));

  function offerText(): string {
    if (!offer) return seat === null ? text.stay : "";
    const kind = text.kinds[offer.kind];
    if (seat === null) return text.sideOffers(t().common.side(view.game.seats.indexOf(offer.by)), kind);
    return offer.by === seat ? text.youOffer(kind) : text.theyOffer(kind);
  }

  return (
    <div class="next-game" data-offered={offer !== null}>
      {offer && offer.by === seat && <Spinner />}
      <p class="offer small" role="status">
        {offerText()}
        {offer && seat !== null && <small class="quiet">{colourIn(offer.seats)}</small>}
      </p>
      {seat !== null &&
        !offer &&
        view.hints.next_games.map(({ kind, seats }) => (
          <Button
            key={kind}
            class={kind === "rematch" ? "primary choice" : "choice"}
            disabled={disabled}
            onPress={() => session.act({ type: "offer", kind })}
          >
            {text.kinds[kind]} <small>{colourIn(seats)}</small>
          </Button>
        ))}
      {offer && offer.by === seat && (
        <Button disabled={disabled} onPress={() => session.act({ type: "withdraw" })}>
          {text.withdraw}
        </Button>
      )}
      {offer && seat !== null && offer.by !== seat && (
        <>
          <Button disabled={disabled} onPress={() => session.act({ type: "decline" })}>
            {text.decline}
          </Button>
          <Button
            class="primary"
            disabled={disabled}
            onPress={() => session.act({ type: "accept", kind: offer.kind })}
          >
            {text.accept}
          </Button>
        </>
      )}
    </div>
  );
}
