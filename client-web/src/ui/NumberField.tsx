import { useState } from "preact/hooks";

interface NumberFieldProps {
  label: string;
  /** NaN while the field is empty or cannot be read. */
  value: number;
  /** How many of `value` make one in the field, such as 1000 to show milliseconds as seconds. */
  scale?: number;
  /** Where the arrows stop. Anything can still be typed. */
  min?: number;
  max?: number;
  invalid?: boolean;
  onChange: (value: number) => void;
  /** Takes Enter from the form. */
  onEnter?: () => void;
}

export function NumberField({
  label,
  value,
  scale = 1,
  min,
  max,
  invalid,
  onChange,
  onEnter,
}: NumberFieldProps) {
  // What was typed stays as it is, "1." too, for as long as it stands for the value.
  const [typed, setTyped] = useState<{ text: string; value: number } | null>(null);
  const written = Number.isNaN(value) ? "" : String(Number((value / scale).toFixed(3)));
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <input
        class="input"
        type="number"
        inputMode={scale === 1 ? "numeric" : "decimal"}
        step="any"
        min={min}
        max={max}
        aria-invalid={invalid ? true : undefined}
        value={typed && Object.is(typed.value, value) ? typed.text : written}
        onInput={({ currentTarget: { value: text, valueAsNumber } }) => {
          const read = scale === 1 ? valueAsNumber : Math.round(valueAsNumber * scale);
          setTyped({ text, value: read });
          onChange(read);
        }}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || !onEnter) return;
          event.preventDefault();
          onEnter();
        }}
      />
    </label>
  );
}
