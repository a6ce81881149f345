import { useEffect, useMemo } from "preact/hooks";
import { listGames } from "../archive/api";
import { CardRow } from "../archive/CardRow";
import { Listing } from "../archive/listing";
import { explain, t } from "../i18n/language";
import { Button, Spinner } from "../ui/Button";
import { ErrorNote, Note } from "../ui/Note";
import type { GameCard, View } from "../wire/generated";
import type { Visit } from "./visit";

/** The games that a room has finished, the latest first. */
export function EarlierGames({ visit, view }: { visit: Visit; view: View }) {
  const listing = useMemo(
    () =>
      new Listing<GameCard>(async (cursor) => {
        const { token, invite } = visit.keys.current.peek();
        const { games, next } = await listGames({ room: visit.room }, cursor, token ?? invite);
        return { items: games, next };
      }),
    [visit],
  );
  const scored = view.score.wins.reduce((sum, wins) => sum + wins, view.score.ties);
  useEffect(() => void listing.refresh(), [listing, scored]);
  const cards = listing.items.value;
  const problem = listing.problem.value;
  const busy = listing.busy.value;
  return (
    <>
      {cards === null && !problem && (
        <p class="lobby-wait quiet" role="status">
          <Spinner /> {t().common.loading}
        </p>
      )}
      {cards?.length === 0 && <Note>{t().review.noneEarlier}</Note>}
      {cards && cards.length > 0 && (
        <ul class="card-rows">
          {cards.map((card) => (
            <CardRow key={card.id} card={card} />
          ))}
        </ul>
      )}
      {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
      {(problem || listing.next.value !== null) && (
        <Button busy={busy} onPress={() => (problem ? listing.retry() : listing.more())}>
          {problem ? t().common.retry : t().review.older}
        </Button>
      )}
    </>
  );
}
