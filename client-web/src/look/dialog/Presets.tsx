import { Check } from "lucide-preact";
import { useId, useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import { diagram } from "../../board/diagram";
import { t } from "../../i18n/language";
import { changeLook } from "../current";
import { InLook } from "../InLook";
import { DEFAULT_LOOK, type Look, type SymbolStyle } from "../look";
import { isInPreset, PRESETS, type Preset } from "../presets";

const SAMPLE = diagram(`
  . . . .
  . X O .
  . O X .
  # . . .`);

/** The presets of the look's theme, each as a small board. */
export function Presets({ look }: { look: Look }) {
  const group = useId();
  const text = t().look;
  return (
    <fieldset class="field">
      <legend class="field-label">{text.presets}</legend>
      <div class="look-presets">
        {PRESETS.filter(({ theme }) => theme === look.theme).map((preset) => (
          <label key={preset.name}>
            <Sample preset={preset} symbols={look.symbols} />
            <input
              type="radio"
              name={group}
              checked={isInPreset(look, preset)}
              onChange={() => changeLook({ colours: preset.colours })}
            />
            <Check />
            {text.presetNames[preset.name]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Sample({ preset: { theme, colours }, symbols }: { preset: Preset; symbols: SymbolStyle }) {
  return useMemo(
    () => (
      <InLook look={{ ...DEFAULT_LOOK, theme, colours, symbols }}>
        <Board {...SAMPLE} />
      </InLook>
    ),
    [theme, colours, symbols],
  );
}
