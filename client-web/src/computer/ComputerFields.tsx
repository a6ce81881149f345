import { t } from "../i18n/language";
import { Choices } from "../ui/fields";
import type { Computer } from "../wire/generated";
import { MAX_STRENGTH, PRESETS, STYLES } from "./levels";
import "./computer.css";

interface ComputerFieldsProps {
  value: Computer;
  onChange: (computer: Computer) => void;
}

/** A strength, by preset or exactly, and a style. They are two fields of the form around them. */
export function ComputerFields({ value, onChange }: ComputerFieldsProps) {
  const text = t().computer;
  const { strength, style } = value;
  return (
    <>
      <div class="computer-field field">
        <Choices<number>
          label={text.strength}
          options={PRESETS.map((preset) => ({ value: preset.strength, label: text.levels[preset.level] }))}
          value={strength}
          onChange={(chosen) => onChange({ style, strength: chosen })}
        />
        <div class="computer-strength">
          <input
            type="range"
            min={0}
            max={MAX_STRENGTH}
            value={strength}
            aria-label={text.exactStrength}
            onInput={(event) => onChange({ style, strength: event.currentTarget.valueAsNumber })}
          />
          <b class="small" aria-hidden="true">
            {strength}
          </b>
        </div>
      </div>
      <div class="computer-field">
        <Choices
          label={text.style}
          options={STYLES.map((one) => ({ value: one, label: text.styles[one] }))}
          value={style}
          hint={text.styleHints[style]}
          onChange={(chosen) => onChange({ strength, style: chosen })}
        />
      </div>
    </>
  );
}
