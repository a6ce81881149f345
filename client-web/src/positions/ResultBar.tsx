import { t } from "../i18n/language";
import type { Tally } from "../wire/generated";
import { shares } from "./shares";

/** A share below this has no room for its figure. */
const LABELLED_PERCENT = 18;

/** How the games that have a result ended: Black's wins, draws, White's wins. */
export function ResultBar({ tally }: { tally: Tally }) {
  const [black = 0, white = 0] = tally.wins;
  const decided = black + tally.ties + white;
  if (decided === 0) return <span class="quiet small">{t().positions.noResults}</span>;
  const [blackShare = 0, tieShare = 0, whiteShare = 0] = shares([black, tally.ties, white]);
  const parts = [
    { outcome: "black", count: black, percent: blackShare },
    { outcome: "tie", count: tally.ties, percent: tieShare },
    { outcome: "white", count: white, percent: whiteShare },
  ];
  const words = t().positions.score(blackShare, tieShare, whiteShare);
  return (
    <span class="result-bar" role="img" aria-label={words} title={words}>
      {parts.map(
        ({ outcome, count, percent }) =>
          count > 0 && (
            <span key={outcome} data-outcome={outcome} style={{ flexGrow: count }}>
              {percent >= LABELLED_PERCENT && `${percent}%`}
            </span>
          ),
      )}
    </span>
  );
}
