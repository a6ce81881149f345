import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/language";
import { GROUP_NAME_MAX_CHARS } from "../../wire/generated";
import { problemOf } from "../../wire/http";
import { fetchShelf } from "../api";
import "../pill.css";

const SUGGESTED = 12;

interface GroupFieldProps {
  group: string;
  onChange: (group: string) => void;
  firstFocus?: boolean;
}

/** A group's name, with the reader's own groups to pick from. */
export function GroupField({ group, onChange, firstFocus }: GroupFieldProps) {
  const [known, setKnown] = useState<string[]>([]);
  // Without an answer there are no suggestions, and a name can still be typed.
  useEffect(
    () => void fetchShelf().then(({ groups }) => setKnown(groups.map(({ name }) => name)), problemOf),
    [],
  );
  const typed = known.includes(group) ? "" : plain(group.trim());
  const suggested = known.filter((name) => plain(name).includes(typed)).slice(0, SUGGESTED);
  return (
    <div class="stack tight">
      <label class="field">
        <span class="field-label">{t().owner.group}</span>
        <input
          class="input"
          value={group}
          maxLength={GROUP_NAME_MAX_CHARS}
          placeholder={t().owner.noGroup}
          autocomplete="off"
          data-first-focus={firstFocus || undefined}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {suggested.length > 0 && (
        <ul class="row" aria-label={t().owner.yourGroups}>
          {suggested.map((name) => (
            <li key={name} class="pill-holder">
              <button
                type="button"
                class="pill"
                aria-pressed={name === group}
                onClick={() => onChange(name === group ? "" : name)}
              >
                <bdi class="clipped">{name}</bdi>
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("đ", "d");
}
