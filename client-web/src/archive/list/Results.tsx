import { SearchX } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { explain, t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { ErrorNote } from "../../ui/Note";
import type { GameCard } from "../../wire/generated";
import type { Listing } from "../listing";
import { clearSearch } from "./search";
import "../rows.css";
import "./list.css";

const PLACEHOLDER_ROWS = [0, 1, 2, 3];

/** The next page is asked for while the end of the list is still this far below the window. */
const LOOK_AHEAD = "600px";

interface ResultsProps {
  listing: Listing<GameCard>;
  /** Whether a search leaves games out. */
  narrowed: boolean;
  /** For a list that is empty with no search. */
  empty: ComponentChildren;
  row: (card: GameCard) => ComponentChildren;
}

export function Results({ listing, narrowed, empty, row }: ResultsProps) {
  const text = t().archive;
  const [fresh, problem, next] = [listing.items.value, listing.problem.value, listing.next.value];
  // What the last search found stays, dimmed, so that the page does not jump at each letter.
  const last = useRef({ cards: fresh, narrowed });
  if (fresh || problem) last.current = { cards: fresh, narrowed };
  const { cards } = last.current;
  const holder = useFocusKeeper(cards);
  const count = fresh && (next === null ? t().record.games(fresh.length) : text.firstGames(fresh.length));

  return (
    <div ref={holder} class="results stack" tabIndex={-1} data-stale={fresh === null}>
      <p class="visually-hidden" role="status">
        {!problem && (count ?? t().common.loading)}
      </p>
      {!cards && !problem && (
        <div class="card-rows placeholders" aria-hidden="true">
          {PLACEHOLDER_ROWS.map((each) => (
            <div key={each} />
          ))}
        </div>
      )}
      {cards && cards.length > 0 && (
        <ul class="card-rows" aria-busy={fresh === null}>
          {cards.map(row)}
        </ul>
      )}
      {cards?.length === 0 && (last.current.narrowed ? <NoMatch /> : empty)}
      {problem && (
        <div class="row">
          <ErrorNote>{explain(problem)}</ErrorNote>
          {problem === "bad_filter" ? (
            <Button onPress={clearSearch}>{text.clear}</Button>
          ) : (
            <Button onPress={() => void listing.retry()}>{t().common.retry}</Button>
          )}
        </div>
      )}
      {next !== null && !problem && <More listing={listing} />}
      {next === null && fresh && fresh.length > 0 && (
        <p class="list-end quiet small" aria-hidden="true">
          {count}
        </p>
      )}
    </div>
  );
}

function NoMatch() {
  const text = t().archive;
  return (
    <div class="empty">
      <SearchX />
      <h2>{text.noMatch}</h2>
      <p class="quiet small">{text.noMatchHint}</p>
      <Button onPress={clearSearch}>{text.clear}</Button>
    </div>
  );
}

/** Comes by itself to a reader who scrolls. */
function More({ listing }: { listing: Listing<GameCard> }) {
  const end = useRef<HTMLDivElement>(null);
  const busy = listing.busy.value;
  useEffect(() => {
    if (busy || !end.current) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && void listing.more(),
      { rootMargin: LOOK_AHEAD },
    );
    observer.observe(end.current);
    return () => observer.disconnect();
  }, [listing, busy]);
  return (
    <div ref={end} class="list-end">
      <Button busy={busy} onPress={() => void listing.more()}>
        {t().archive.more}
      </Button>
    </div>
  );
}

/** When the row that had the focus goes, the row that takes its place gets it. */
function useFocusKeeper(cards: readonly GameCard[] | null) {
  const holder = useRef<HTMLDivElement>(null);
  const rows = () => [...(holder.current?.querySelectorAll(".card-row") ?? [])];
  const focused = document.activeElement;
  const had = holder.current?.contains(focused) ? rows().findIndex((row) => row.contains(focused)) : null;
  useLayoutEffect(() => {
    if (had === null || focused?.isConnected) return;
    const heir = had < 0 ? undefined : (rows()[had] ?? rows().at(-1));
    (heir?.querySelector("a") ?? holder.current)?.focus({ preventScroll: true });
  }, [cards]);
  return holder;
}
