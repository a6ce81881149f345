import { t } from "../i18n/language";
import type { Tally } from "../wire/generated";

/** A share below this has no room for its figure. */
const LABELLED_PERCENT = 18;

/** How the games that have a result ended: Black's wins, draws, White's wins. */
export function ResultBar({ tally }: { tally: Tally }) {
  const [black = 0, white = 0] = tally.wins;
  const decided = black + tally.ties + white;
  if (decided === 0) return <span class="quiet small">{t().positions.noResults}</span>;
  const percent = (count: number) => Math.round((100 * count) / decided);
  const words = t().positions.score(percent(black), percent(tally.ties), percent(white));
  return (
    <span class="result-bar" role="img" aria-label={words} title={words}>
      {Object.entries({ black, tie: tally.ties, white }).map(
        ([outcome, count]) =>
          count > 0 && (
            <span key={outcome} data-outcome={outcome} style={{ flexGrow: count }}>
              {percent(count) >= LABELLED_PERCENT && `${percent(count)}%`}
            </span>
          ),
      )}
    </span>
  );
}
