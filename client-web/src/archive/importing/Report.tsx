import { t } from "../../i18n/language";
import { navigate, route } from "../../shell/router";
import { Button } from "../../ui/Button";
import { Note } from "../../ui/Note";
import type { Problem } from "../../wire/http";
import { causeOf } from "../../wire/problem";
import { CardRow } from "../CardRow";
import { PrivateNote } from "./Chooser";
import { closeImport, importSources, openImport } from "./importer";
import { cardsOf, type Outcome, total } from "./outcome";
import { Faults, Notes, Totals } from "./remarks";

const GAMES_SHOWN = 3;

/** Sending the file again cannot help with these. */
const LASTING: readonly Problem[] = ["too_large", "over_quota", "over_allowance"];

export function Report({ outcomes, stopped }: { outcomes: readonly Outcome[]; stopped: boolean }) {
  const text = t().importing;
  const cards = cardsOf(outcomes).slice(0, GAMES_SHOWN);
  const unsent = outcomes.filter(({ problem }) => problem && !LASTING.includes(causeOf(problem)));
  const toMine = () => {
    closeImport();
    navigate("my-games");
  };
  return (
    <>
      <Totals outcomes={outcomes} stopped={stopped} knownText={text.known} />
      {stopped && <Note>{text.stopped}</Note>}
      <Faults outcomes={outcomes} />
      {cards.length > 0 && (
        <ul class="card-rows">
          {cards.map((card) => (
            <CardRow key={card.id} card={card} />
          ))}
        </ul>
      )}
      <Notes outcomes={outcomes} />
      {total(outcomes, "added") > 0 && <PrivateNote />}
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
