import { useId } from "preact/hooks";
import { t } from "../../i18n/language";
import type { FileFormat } from "../../wire/generated";
import "./exporting.css";

interface FormatsProps {
  formats: readonly FileFormat[];
  format: FileFormat;
  onChange: (format: FileFormat) => void;
}

/** The choice of a file's format, each with what it is good for. */
export function Formats({ formats, format, onChange }: FormatsProps) {
  const text = t().exporting;
  const group = useId();
  return (
    <fieldset class="formats">
      <legend class="visually-hidden">{text.format}</legend>
      {formats.map((each) => (
        <label key={each}>
          <input
            type="radio"
            name={group}
            checked={each === format}
            data-first-focus={each === format || undefined}
            onChange={() => onChange(each)}
          />
          <span class="format-name">{text.formats[each].name}</span>{" "}
          <span class="quiet small">{text.formats[each].use}</span>
        </label>
      ))}
    </fieldset>
  );
}
