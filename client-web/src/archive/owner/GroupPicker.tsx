import { t } from "../../i18n/language";
import { GROUP_NAME_MAX_CHARS } from "../../wire/generated";
import { folded } from "../folded";
import "../pill.css";

const SUGGESTED = 12;

export interface GroupPickerProps {
  group: string;
  known: readonly string[];
  onChange: (group: string) => void;
  firstFocus?: boolean;
}

/** A group's name, with the known groups to pick from. */
export function GroupPicker({ group, known, onChange, firstFocus }: GroupPickerProps) {
  const typed = known.includes(group) ? "" : folded(group.trim());
  const suggested = known.filter((name) => folded(name).includes(typed)).slice(0, SUGGESTED);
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
