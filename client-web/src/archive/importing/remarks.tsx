/** The parts of an import's report, wherever its games have gone. */

import { CircleAlert, CircleCheck, CopyCheck, RefreshCw } from "lucide-preact";
import { useId } from "preact/hooks";
import { explain, t } from "../../i18n/language";
import { type FileFault, IMPORT_MAX_BYTES } from "../../wire/generated";
import type { Problem } from "../../wire/http";
import { faultPlace, noteText } from "../notes";
import { countText } from "../words";
import { notesOf, type Outcome, total } from "./outcome";
import { sourceName, sourceNames } from "./sourceWords";
import "./importing.css";

const FAULTS_SHOWN = 100;
const BREACHES_SHOWN = 20;

interface TotalsProps {
  outcomes: readonly Outcome[];
  stopped: boolean;
  /** Says where the games that were passed over are already. */
  knownText: (games: string) => string;
}

export function Totals({ outcomes, stopped, knownText }: TotalsProps) {
  const text = t().importing;
  const { games } = t().record;
  const [added, replaced, known] = [
    total(outcomes, "added"),
    total(outcomes, "replaced"),
    total(outcomes, "known"),
  ];
  const troubles = troublesOf(outcomes);
  return (
    <div class="import-summary" tabIndex={-1} data-first-focus>
      {added + replaced === 0 && !stopped && <p>{text.nothingAdded}</p>}
      {added > 0 && (
        <p data-tone="good">
          <CircleCheck /> {text.added(games(added))}
        </p>
      )}
      {replaced > 0 && (
        <p data-tone="good">
          <RefreshCw /> {text.replaced(games(replaced))}
        </p>
      )}
      {known > 0 && (
        <p>
          <CopyCheck /> {knownText(games(known))}
        </p>
      )}
      {troubles > 0 && (
        <p data-tone="bad">
          <CircleAlert /> {text.troubles(countText(troubles))}
        </p>
      )}
    </div>
  );
}

export function Faults({ outcomes }: { outcomes: readonly Outcome[] }) {
  const text = t().importing;
  const count = troublesOf(outcomes);
  const id = useId();
  const problemText = (problem: Problem) =>
    problem === "too_large" ? text.tooLarge(IMPORT_MAX_BYTES >> 20) : explain(problem);
  const all = outcomes.flatMap(({ source, report, problem }) => {
    const file = sourceName(source);
    const ofFault = (fault: FileFault) => ({
      file,
      place: faultPlace(fault),
      cause: t().files.faults[fault.kind],
      detail: fault.message,
    });
    const whole = problem ? [{ file, place: "", cause: problemText(problem), detail: "" }] : [];
    return [...whole, ...(report?.faults ?? []).map(ofFault)];
  });
  const shown = all.slice(0, FAULTS_SHOWN);
  if (count === 0) return null;
  return (
    <section class="stack tight" aria-labelledby={id}>
      <h3 id={id}>{text.faults}</h3>
      <ul class="import-remarks small" data-tone="bad">
        {shown.map(({ file, place, cause, detail }, index) => (
          <li key={index}>
            <p>
              <bdi class="import-file">{file}</bdi>
              {place && ` · ${place}`}
            </p>
            <p>{cause}</p>
            {/* The reader's own words quote the file and give the figures, in English alone. */}
            {detail && (
              <p class="import-detail quiet" lang="en">
                {detail}
              </p>
            )}
          </li>
        ))}
      </ul>
      {count > shown.length && <p class="quiet small">{text.unlisted(countText(count - shown.length))}</p>}
    </section>
  );
}

export function Notes({ outcomes }: { outcomes: readonly Outcome[] }) {
  const id = useId();
  const notes = notesOf(outcomes);
  const breaching = total(outcomes, "breaching");
  const breaches = outcomes
    .flatMap(({ source, report }) =>
      (report?.breaches ?? []).map(([game, breach]) => ({ source, game, breach })),
    )
    .slice(0, BREACHES_SHOWN);
  if (notes.length + breaching === 0) return null;
  return (
    <section class="stack tight" aria-labelledby={id}>
      <h3 id={id}>{t().importing.notes}</h3>
      <ul class="import-remarks small">
        {notes.map(({ note, games, sources }) => (
          <li key={JSON.stringify(note)}>
            <p>
              <bdi class="import-file">{sourceNames(sources)}</bdi> · {t().record.games(games)}
            </p>
            <p>{noteText(note)}</p>
          </li>
        ))}
        {breaches.map(({ source, game, breach }, index) => (
          <li key={index}>
            <p>
              <bdi class="import-file">{sourceName(source)}</bdi> · {t().files.game(countText(game))}
            </p>
            <p>{t().viewer.breach(breach.number, t().viewer.breaches[breach.rule])}</p>
          </li>
        ))}
      </ul>
      {breaching > breaches.length && (
        <p class="quiet small">{t().importing.breaching(t().record.games(breaching))}</p>
      )}
    </section>
  );
}

function troublesOf(outcomes: readonly Outcome[]): number {
  return total(outcomes, "failed") + outcomes.filter(({ problem }) => problem).length;
}
