import { Library } from "lucide-preact";
import { t } from "../i18n/language";
import { Link } from "../shell/Link";
import { ArchiveFrame } from "./ArchiveFrame";
import { CardRow } from "./CardRow";
import { ExportSearch } from "./exporting/ExportSearch";
import { gamesChanged } from "./list/changes";
import { Results } from "./list/Results";
import { SearchForm } from "./list/SearchForm";
import { currentSearch, isNarrowed } from "./list/search";
import { useListing } from "./list/useListing";
import { OwnerMenu } from "./owner/OwnerMenu";

/** The games that anyone may find. */
export function PublicScreen() {
  const search = currentSearch(false);
  const listing = useListing(search);
  return (
    <ArchiveFrame>
      <SearchForm>
        <ExportSearch search={search} empty={listing.items.value?.length === 0} />
      </SearchForm>
      <Results
        listing={listing}
        narrowed={isNarrowed(search)}
        empty={<NoPublicGames />}
        row={(card) => (
          <CardRow key={card.id} card={card}>
            <OwnerMenu card={card} onChange={gamesChanged} onDelete={gamesChanged} />
          </CardRow>
        )}
      />
    </ArchiveFrame>
  );
}

function NoPublicGames() {
  const text = t().archive;
  return (
    <div class="empty">
      <Library />
      <h2>{text.noPublic}</h2>
      <p class="quiet small">{text.noPublicHint}</p>
      <Link to="my-games" class="button">
        {text.toMine}
      </Link>
    </div>
  );
}
