import { FileUp, Lock } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { ErrorNote } from "../../ui/Note";
import { Select } from "../../ui/Select";
import { IMPORT_MAX_BYTES } from "../../wire/generated";
import { FILE_RULES } from "../notes";
import { GroupField } from "../owner/GroupField";
import { countText, rulesName } from "../words";
import { importSources, terms } from "./importer";
import { dragging, fromFiles, fromText, MOST_FILES } from "./useIncoming";

export function Chooser({ tooMany }: { tooMany: boolean }) {
  const text = t().importing;
  const picker = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const rules = FILE_RULES.map((value) => ({ value, label: rulesName(value) }));
  return (
    <>
      {tooMany && <ErrorNote>{text.tooMany(countText(MOST_FILES))}</ErrorNote>}
      <div class="drop-zone" data-over={dragging.value}>
        <Button class="primary" firstFocus onPress={() => picker.current?.click()}>
          <FileUp /> {text.choose}
        </Button>
        <p class="drop-hint small">{text.dropHint}</p>
        <p class="quiet small">{text.formats(IMPORT_MAX_BYTES >> 20)}</p>
        {/* It takes any kind of file, since the content decides and a phone knows none of these endings. */}
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={(event) => void importSources(fromFiles(event.currentTarget.files ?? []))}
        />
      </div>
      <form
        class="stack tight"
        onSubmit={(event) => {
          event.preventDefault();
          void importSources(fromText(typed));
        }}
      >
        <label class="field">
          <span class="field-label">{text.paste}</span>
          <textarea
            class="input"
            rows={3}
            placeholder="h8 i9 j10 …"
            autocapitalize="off"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Button disabled={typed.trim() === ""}>{text.importText}</Button>
      </form>
      <details>
        <summary class="small">{t().setup.options}</summary>
        <div class="stack">
          <Select
            label={text.readAs}
            options={[{ value: "" as const, label: text.automatic }, ...rules]}
            value={terms.value.rules ?? ""}
            onChange={(chosen) => {
              terms.value = { ...terms.value, rules: chosen || undefined };
            }}
          />
          <GroupField
            group={terms.value.group ?? ""}
            onChange={(group) => {
              terms.value = { ...terms.value, group };
            }}
          />
        </div>
      </details>
      <PrivateNote />
    </>
  );
}

export function PrivateNote() {
  return (
    <p class="note">
      <Lock />
      <span>{t().importing.private}</span>
    </p>
  );
}
