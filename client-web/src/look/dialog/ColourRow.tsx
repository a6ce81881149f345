import { Check, TriangleAlert } from "lucide-preact";
import { useId, useRef, useState } from "preact/hooks";
import { currentLanguage, t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { changeLook } from "../current";
import { fittedToBackground, flaggedParts, legibleShade, passes, readingOf, shownRatio } from "../legibility";
import { type Colours, type Look, type Part, readColour } from "../look";

/** One colour: a picker, its digits, its contrast, and a way out when that is too low. */
export function ColourRow({ look, part }: { look: Look; part: Part }) {
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  /** The digits as typed, until they are a colour and the field is left. */
  const [typed, setTyped] = useState<{ text: string; wrong: boolean } | null>(null);
  const text = t().look;
  const nameOf = (each: Part) =>
    each === "black" || each === "white" ? text.pieces[look.theme][each] : text.parts[each];
  const colour = look.colours[part];
  const reading = readingOf(look, part);
  const legible = passes(reading);
  const better = legible ? undefined : legibleShade(look, part);
  // A background is flagged along with each colour that fails on it. Where that is one, its own row says so.
  const several = part === "background" && !legible && flaggedParts(look).length > 2;
  const fitted = several ? fittedToBackground(look) : undefined;
  const explained = !legible && (part !== "background" || several || better !== undefined);

  function choose(chosen: string): void {
    setTyped(null);
    changeLook({ colours: { ...look.colours, [part]: chosen } });
  }

  function mend(colours: Colours): void {
    setTyped(null);
    changeLook({ colours });
    picker.current?.focus();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot be laid out in the row.
    <div class="look-colour" role="group" aria-label={nameOf(part)} data-legible={legible}>
      <input
        ref={picker}
        id={id}
        type="color"
        value={colour}
        aria-describedby={explained ? `${id}-ratio ${id}-flag` : `${id}-ratio`}
        onInput={(event) => choose(event.currentTarget.value)}
      />
      <label for={id} class="look-name">
        {nameOf(part)}
      </label>
      <p id={`${id}-ratio`} class="look-ratio" data-tone={legible ? "good" : "bad"}>
        {legible ? <Check /> : <TriangleAlert />}
        <b>{ratioText(reading.ratio)}</b>
        <span class="quiet">
          {part === "background" || reading.against !== "background"
            ? text.against(nameOf(reading.against))
            : reading.fill !== undefined && text.outlined(ratioText(reading.fill))}
        </span>
      </p>
      <input
        class="input"
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-label={text.digits(nameOf(part))}
        aria-invalid={typed?.wrong}
        aria-describedby={typed?.wrong ? `${id}-wrong` : undefined}
        value={typed?.text ?? colour}
        onInput={({ currentTarget: { value } }) => {
          // Three digits may be the start of six.
          const whole = /\w{6}/.test(value) && readColour(value);
          if (whole) choose(whole);
          setTyped({ text: value, wrong: false });
        }}
        onChange={({ currentTarget: { value } }) => {
          const read = readColour(value);
          if (read) choose(read);
          else setTyped({ text: value, wrong: true });
        }}
      />
      {typed?.wrong && (
        <p id={`${id}-wrong`} class="look-flag" role="alert">
          {text.notColour}
        </p>
      )}
      {explained && (
        <div class="look-flag">
          <p id={`${id}-flag`}>
            {text.hardToSee(ratioText(reading.needs))} {!better && !fitted && text.noShade}
          </p>
          {better && (
            <Button class="small" onPress={() => mend({ ...look.colours, [part]: better })}>
              <span class="look-shade" style={{ background: better }} />
              {text.mend}
            </Button>
          )}
          {fitted && (
            <Button class="small" onPress={() => mend(fitted)}>
              {text.mendOthers}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

function ratioText(ratio: number): string {
  return `${shownRatio(ratio).toLocaleString(currentLanguage(), { minimumFractionDigits: 1 })}:1`;
}
