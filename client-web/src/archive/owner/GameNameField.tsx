import { t } from "../../i18n/language";
import { GAME_NAME_MAX_CHARS } from "../../wire/generated";

interface GameNameFieldProps {
  name: string;
  /** What the game is called without one. */
  unnamed: string;
  onChange: (name: string) => void;
}

/** The name that its owner gives a game, ready to be typed over. */
export function GameNameField({ name, unnamed, onChange }: GameNameFieldProps) {
  return (
    <label class="field">
      <span class="field-label">{t().owner.name}</span>
      <input
        class="input"
        value={name}
        maxLength={GAME_NAME_MAX_CHARS}
        placeholder={unnamed}
        autocomplete="off"
        data-first-focus
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
