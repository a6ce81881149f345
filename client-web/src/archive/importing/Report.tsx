import { CircleAlert, CircleCheck, CopyCheck, RefreshCw } from "lucide-preact";
import { useId } from "preact/hooks";
import { explain, t } from "../../i18n/language";
import { navigate, route } from "../../shell/router";
import { Button } from "../../ui/Button";
import { Note } from "../../ui/Note";
import { type FileFault, IMPORT_MAX_BYTES } from "../../wire/generated";
import type { Problem } from "../../wire/http";
import { causeOf } from "../../wire/problem";
import { CardRow } from "../CardRow";
import { faultPlace, noteText } from "../notes";
import { countText } from "../words";
import { PrivateNote } from "./Chooser";
import { closeImport, importSources, openImport } from "./importer";
import { cardsOf, notesOf, type Outcome, total } from "./outcome";
import { sourceName, sourceNames } from "./sourceWords";

const GAMES_SHOWN = 3;
const FAULTS_SHOWN = 100;
const BREACHES_SHOWN = 20;

/** Sending the file again cannot help with these. */
const LASTING: readonly Problem[] = ["too_large", "over_quota", "over_allowance"];

export function Report({ outcomes, stopped }: { outcomes: readonly Outcome[]; stopped: boolean }) {
  const text = t().importing;
  const [added, replaced, known] = [
    total(outcomes, "added"),
    total(outcomes, "replaced"),
    total(outcomes, "known"),
  ];
  const troubles = total(outcomes, "failed") + outcomes.filter(({ problem }) => problem).length;
  const cards = cardsOf(outcomes).slice(0, GAMES_SHOWN);
  const unsent = outcomes.filter(({ problem }) => problem && !LASTING.includes(causeOf(problem)));
  const games = t().record.games;
  const toMine = () => {
    closeImport();
    navigate("my-games");
  };
  return (
    <>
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
            <CopyCheck /> {text.known(games(known))}
          </p>
        )}
        {troubles > 0 && (
          <p data-tone="bad">
            <CircleAlert /> {text.troubles(countText(troubles))}
          </p>
        )}
      </div>
      {stopped && <Note>{text.stopped}</Note>}
      {troubles > 0 && <Faults outcomes={outcomes} count={troubles} />}
      {cards.length > 0 && (
        <ul class="card-rows">
          {cards.map((card) => (
            <CardRow key={card.id} card={card} />
          ))}
        </ul>
      )}
      <Notes outcomes={outcomes} />
      {added > 0 && <PrivateNote />}
      <div class="import-actions row fill">
        {unsent.length > 0 ? (
          <Button onPress={() => void importSources(unsent.map(({ source }) => source))}>
            {t().common.retry}
          </Button>
        ) : (
          <Button onPress={openImport}>{text.more}</Button>
        )}
        {cards.length > 0 && route.value.page !== "my-games" ? (
          <Button class="primary" onPress={toMine}>
            {t().archive.toMine}
          </Button>
        ) : (
          <Button class="primary" onPress={closeImport}>
            {text.done}
          </Button>
        )}
      </div>
    </>
  );
}

function Faults({ outcomes, count }: { outcomes: readonly Outcome[]; count: number }) {
  const text = t().importing;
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

function Notes({ outcomes }: { outcomes: readonly Outcome[] }) {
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
