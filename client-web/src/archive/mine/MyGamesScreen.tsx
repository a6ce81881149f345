import { FolderHeart } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../i18n/language";
import { Link } from "../../shell/Link";
import { Button } from "../../ui/Button";
import type { GameCard, Shelf } from "../../wire/generated";
import { problemOf } from "../../wire/http";
import { ArchiveFrame } from "../ArchiveFrame";
import { fetchShelf } from "../api";
import { CardRow } from "../CardRow";
import { rowTitle } from "../cardWords";
import { ExportSearch } from "../exporting/ExportSearch";
import { openImport } from "../importing/importer";
import { gamesChanged, useRefresh } from "../list/changes";
import { Results } from "../list/Results";
import { SearchForm } from "../list/SearchForm";
import { choose, currentSearch, isNarrowed } from "../list/search";
import { useListing } from "../list/useListing";
import { OwnerMenu } from "../owner/OwnerMenu";
import { JoinCard, useOfferedLink } from "./JoinCard";
import { SelectionBar } from "./SelectionBar";
import { ShelfBar } from "./ShelfBar";
import "./mine.css";

/** Kept between visits, so that Back finds the page as tall as it was left. */
let lastShelf: Shelf | null = null;

export function MyGamesScreen() {
  const [link, forgetLink] = useOfferedLink();
  const shelf = useShelf();
  return (
    <ArchiveFrame>
      {link === null ? (
        <MyGames shelf={shelf} />
      ) : (
        <JoinCard key={link} link={link} shelf={shelf} onDone={forgetLink} />
      )}
    </ArchiveFrame>
  );
}

function useShelf(): Shelf | null {
  const [shelf, setShelf] = useState(lastShelf);
  const latest = useRef(0);
  useRefresh(() => {
    const call = ++latest.current;
    const keep = (answer: Shelf) => {
      if (call !== latest.current) return;
      lastShelf = answer;
      setShelf(answer);
    };
    // The list fails with it, and says why.
    fetchShelf().then(keep, problemOf);
  }, null);
  return shelf;
}

function MyGames({ shelf }: { shelf: Shelf | null }) {
  const search = currentSearch(true);
  const listing = useListing(search);
  const cards = listing.items.value ?? [];
  /** Null unless the reader is selecting. */
  const [selected, setSelected] = useState<ReadonlySet<string> | null>(null);
  /** The game last pressed, where a range begins. */
  const anchor = useRef<string | null>(null);
  if (!selected) anchor.current = null;

  const control = (card: GameCard) => {
    if (!selected) return <OwnerMenu card={card} onChange={gamesChanged} onDelete={gamesChanged} />;
    const toggle = ({ shiftKey }: MouseEvent) => {
      const here = cards.indexOf(card);
      const begun = shiftKey ? cards.findIndex(({ id }) => id === anchor.current) : -1;
      const from = begun < 0 ? here : begun;
      const next = new Set(selected);
      for (const { id } of cards.slice(Math.min(from, here), Math.max(from, here) + 1)) {
        if (selected.has(card.id)) next.delete(id);
        else next.add(id);
      }
      anchor.current = card.id;
      setSelected(next);
    };
    return (
      <label class="card-row-pick">
        <input type="checkbox" checked={selected.has(card.id)} aria-label={rowTitle(card)} onClick={toggle} />
      </label>
    );
  };

  return (
    <>
      <SearchForm>
        <ExportSearch search={search} empty={listing.items.value?.length === 0} />
      </SearchForm>
      <ShelfBar
        shelf={shelf}
        selecting={selected !== null}
        onSelect={cards.length > 0 || selected ? () => setSelected(selected ? null : new Set()) : undefined}
      />
      <Results
        listing={listing}
        narrowed={isNarrowed(search)}
        empty={<NoGames hidden={shelf?.hidden ?? 0} />}
        row={(card) => (
          <CardRow key={card.id} card={card} owned>
            {control(card)}
          </CardRow>
        )}
      />
      {selected && (
        <SelectionBar
          shown={cards}
          hasMore={listing.next.value !== null}
          selected={selected}
          onSelect={setSelected}
        />
      )}
    </>
  );
}

function NoGames({ hidden }: { hidden: number }) {
  const text = t().archive;
  return (
    <div class="empty">
      <FolderHeart />
      <h2>{hidden > 0 ? text.allHidden : text.noneMine}</h2>
      <p class="quiet small">{text.noneMineHint}</p>
      <div class="row">
        {hidden > 0 ? (
          <Button onPress={() => choose("hidden", "with")}>{t().home.showHidden(hidden)}</Button>
        ) : (
          <Link to="" class="button">
            {t().home.play}
          </Link>
        )}
        <Button onPress={openImport}>{t().importing.titles.choosing}</Button>
      </div>
    </div>
  );
}
