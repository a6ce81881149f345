import { t } from "../i18n/language";
import { NAME_MAX_CHARS } from "../wire/generated";

export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }) {
  return (
    <label class="field">
      <span class="field-label">{t().common.yourName}</span>
      <input
        class="input"
        type="text"
        autocomplete="nickname"
        spellcheck={false}
        maxLength={NAME_MAX_CHARS}
        placeholder={t().common.optional}
        value={name}
        data-first-focus
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
