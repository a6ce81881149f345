import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface SwitchProps {
  label: string;
  hint?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, hint, on, onChange }: SwitchProps) {
  return (
    <label class="switch" title={hint}>
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        aria-description={hint}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface ChoicesProps<Value> {
  label: string;
  options: readonly { value: Value; label: ComponentChildren }[];
  /** Undefined while none is chosen. */
  value: Value | undefined;
  onChange: (value: Value) => void;
  /** What the chosen option means. */
  hint?: string | undefined;
  hideLabel?: boolean;
}

/** A few options side by side, of which one is chosen. */
export function Choices<Value extends string | number>({
  label,
  options,
  value,
  onChange,
  hint,
  hideLabel,
}: ChoicesProps<Value>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? "visually-hidden" : "field-label"}>{label}</legend>
      <div class="choices">
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              aria-describedby={hint && option.value === value ? `${name}-hint` : undefined}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && (
        <p id={`${name}-hint`} class="quiet small">
          {hint}
        </p>
      )}
    </fieldset>
  );
}
