import { t } from "../i18n/language";
import { NAME_MAX_CHARS } from "../wire/generated";

interface NameFieldProps {
  name: string;
  onChange: (name: string) => void;
  /** For a dialog that is about the name. */
  firstFocus?: boolean;
}

export function NameField({ name, onChange, firstFocus }: NameFieldProps) {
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
        data-first-focus={firstFocus || undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
