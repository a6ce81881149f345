import { useState } from "preact/hooks";
import { t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import type { FileRules } from "../../wire/generated";
import { FILE_RULES } from "../notes";
import { Thumbnail } from "../Thumbnail";
import { rulesName } from "../words";
import { PrivateNote } from "./Chooser";
import { closeImport, store } from "./importer";
import { assumedRules, cardsOf, type Outcome, total } from "./outcome";
import { sourceNames } from "./sourceWords";
import "../rows.css";

/** Asks which game the files are of that do not say, once for each guess. Nothing is stored yet. */
export function Question({ outcomes }: { outcomes: readonly Outcome[] }) {
  const text = t().importing;
  const [corrections, setCorrections] = useState<Partial<Record<FileRules, FileRules>>>({});
  const options = FILE_RULES.map((value) => ({ value, label: rulesName(value) }));
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void store(outcomes, corrections);
      }}
    >
      <p>{text.guessed}</p>
      {FILE_RULES.map((guess) => {
        const files = outcomes.filter((outcome) => assumedRules(outcome) === guess);
        const [first] = cardsOf(files);
        return (
          first && (
            <div key={guess} class="import-guess">
              <Thumbnail board={first.game.board} chart={first.chart} stones={first.stones} />
              <Select
                label={sourceNames(files.map(({ source }) => source))}
                options={options}
                value={corrections[guess] ?? guess}
                onChange={(right) => setCorrections({ ...corrections, [guess]: right })}
              />
            </div>
          )
        );
      })}
      <PrivateNote />
      <div class="row fill">
        <Button onPress={closeImport}>{t().common.cancel}</Button>
        <Button class="primary" firstFocus>
          {text.importGames(t().record.games(total(outcomes, "added") + total(outcomes, "replaced")))}
        </Button>
      </div>
    </form>
  );
}
