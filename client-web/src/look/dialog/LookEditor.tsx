import { Board } from "../../board/Board";
import { diagram } from "../../board/diagram";
import { StoneIcon } from "../../board/Stone";
import { t } from "../../i18n/language";
import { Choices } from "../../ui/fields";
import { Note } from "../../ui/Note";
import { CoordinateChoices, PageThemeChoices } from "../choices";
import { borrowedLook, changeLook, ownLook, ownLookIn } from "../current";
import { InLook } from "../InLook";
import { BOARD_THEMES, type Look, PARTS, SYMBOL_STYLES } from "../look";
import { ColourRow } from "./ColourRow";
import { Presets } from "./Presets";
import "./lookEditor.css";

const SAMPLE = diagram(`
  . . . . . . . . .
  . 1 . . . . . . .
  . . . . . O X . .
  . . . O . X . . .
  . . . O X X O . .
  . . . X O . . . .
  . # . . . O . . .
  . # # . . . . 1 .
  . . . . . . . . .`);
const SAMPLE_LAST = 24;

/** Every change is kept at once, and shown in the preview. */
export function LookEditor() {
  const look = ownLook.value;
  const text = t().look;
  return (
    <div class="look-editor">
      <div class="look-preview">
        <InLook look={look}>
          <Board {...SAMPLE} labelled last={SAMPLE_LAST} description={text.preview} />
        </InLook>
      </div>
      <div class="look-choices stack">
        {borrowedLook.value && <Note>{text.borrowed}</Note>}
        <Choices
          label={text.theme}
          options={BOARD_THEMES.map((value) => option(value, text.themes[value], ownLookIn(value)))}
          value={look.theme}
          onChange={(theme) => changeLook({ theme })}
        />
        {look.theme === "paper" && (
          <Choices
            label={text.symbols}
            options={SYMBOL_STYLES.map((symbols) =>
              option(symbols, text.styles[symbols], { ...look, symbols }),
            )}
            value={look.symbols}
            onChange={(symbols) => changeLook({ symbols })}
          />
        )}
        <Presets look={look} />
        <fieldset class="field">
          <legend class="field-label">{text.colours}</legend>
          {PARTS.map((part) => (
            <ColourRow key={part} look={look} part={part} />
          ))}
          <p class="quiet small">{text.ratios}</p>
        </fieldset>
      </div>
      <div class="look-more stack">
        <CoordinateChoices />
        <PageThemeChoices />
      </div>
    </div>
  );
}

/** An option with both sides' pieces, as they would be drawn. */
function option<Value>(value: Value, name: string, look: Look) {
  const label = (
    <>
      <span class="look-pieces">
        <InLook look={look}>
          <StoneIcon side={0} />
          <StoneIcon side={1} />
        </InLook>
      </span>
      {name}
    </>
  );
  return { value, label };
}
