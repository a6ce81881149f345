import { ChevronDown } from "lucide-preact";

interface SelectProps<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One of many options, in the browser's own menu. */
export function Select<Value extends string>({ label, options, value, onChange }: SelectProps<Value>) {
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <span class="select">
        <select
          class="input"
          value={value}
          onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.value ?? value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
        <ChevronDown />
      </span>
    </label>
  );
}
