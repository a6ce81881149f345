import { DelegateKey } from "../go/DelegateKey";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Choices, Switch } from "../ui/fields";
import { Note } from "../ui/Note";
import { NumberField } from "../ui/NumberField";
import { MAX_GO_AMOUNT, MAX_KOMI } from "../wire/generated";
import { FaultNote } from "./FaultNote";
import type { SetupForm } from "./form";
import { bare, type GoChoices, OPTIONS, PRESETS, reseeded } from "./goChoices";
import { SurfaceFields } from "./SurfaceFields";

const PRESET_NAMES = Object.keys(PRESETS) as (keyof typeof PRESETS)[];
const OPTION_NAMES = Object.keys(OPTIONS) as (keyof typeof OPTIONS)[];

/** The board and the rules of a game of Go. */
export function GoFields({ form }: { form: SetupForm }) {
  const { go, start } = form.draft.value;
  const text = t().go.form;
  const change = (changes: Partial<GoChoices>) => form.changeGo(changes);
  const fixed = start?.kept ? go.sides : form.limits.sides;
  const presets = PRESET_NAMES.filter((name) => PRESETS[name].sides === (fixed ?? PRESETS[name].sides));
  const preset = presets.find((name) => likeness(PRESETS[name]) === likeness(go));
  const named = <Value extends string>(names: Record<Value, { name: string }>) =>
    (Object.keys(names) as Value[]).map((value) => ({ value, label: names[value].name }));
  return (
    <>
      {!start?.kept && presets.length > 0 && (
        <fieldset class="field">
          <legend class="field-label">{text.preset}</legend>
          <div class="row go-presets">
            {presets.map((name) => (
              <Button
                key={name}
                class="small"
                pressed={name === preset}
                onPress={() => change({ ...PRESETS[name], board: reseeded(PRESETS[name].board) })}
              >
                {text.presets[name].name}
              </Button>
            ))}
          </div>
          {preset && <p class="quiet small">{text.presets[preset].meaning}</p>}
        </fieldset>
      )}
      {!start?.kept && <SurfaceFields form={form} />}
      {fixed === undefined && (
        <Choices
          label={text.players}
          options={[2, 3, 4].map((value) => ({ value, label: value }))}
          value={go.sides}
          hint={go.sides > 2 ? text.manyPlayers : undefined}
          onChange={(sides) => change({ sides })}
        />
      )}
      <fieldset class="field go-options">
        <legend class="field-label">{text.optional}</legend>
        {OPTION_NAMES.map((name) => (
          <OptionalRule key={name} form={form} name={name} />
        ))}
      </fieldset>
      <details class="go-counting" open={form.fault.value?.part === "komi" || undefined}>
        <summary class="field-label">{text.more}</summary>
        <div class="stack">
          <Choices
            label={text.scoring}
            options={named(text.scorings)}
            value={go.scoring}
            hint={text.scorings[go.scoring].meaning}
            onChange={(scoring) => change({ scoring })}
          />
          {go.sides === 2 && (
            <NumberField
              label={text.komi}
              value={2 * go.komi}
              scale={2}
              min={-MAX_KOMI}
              max={MAX_KOMI}
              onChange={(halves) => change({ komi: halves / 2 })}
            />
          )}
          <FaultNote form={form} part="komi" />
          <Choices
            label={text.supply}
            options={named(text.supplies)}
            value={go.supply}
            hint={text.supplies[go.supply].meaning}
            onChange={(supply) => change({ supply })}
          />
          <Choices
            label={text.ko}
            options={named(text.kos)}
            value={go.ko}
            hint={text.kos[go.ko].meaning}
            onChange={(ko) => change({ ko })}
          />
        </div>
      </details>
    </>
  );
}

function OptionalRule({ form, name }: { form: SetupForm; name: keyof typeof OPTIONS }) {
  const { rules, form: text } = t().go;
  const chosen = form.draft.value.go[name];
  const [field = "", amount = null] = Object.entries<number | null>(chosen ?? {})[0] ?? [];
  return (
    <div class="stack tight">
      <Switch
        label={rules[name].name}
        on={chosen !== null}
        onChange={(on) => form.changeGo({ [name]: on ? OPTIONS[name] : null })}
      />
      <p class="quiet small">{rules[name].meaning}</p>
      {name === (form.draft.value.go.delegates ? "delegates" : "player_treason") && (
        <DelegateKey setup={form.draft.value.go} />
      )}
      {chosen && (
        <div class="go-amount">
          {amount !== null && (
            <NumberField
              label={rules[name].amount}
              value={amount}
              min={1}
              max={MAX_GO_AMOUNT}
              invalid={form.fault.value?.part === name}
              onChange={(value) => form.changeGo({ [name]: { [field]: value } })}
            />
          )}
          {name === "nuclear" && (
            <Switch
              label={text.forGood}
              on={amount === null}
              onChange={(on) => form.changeGo({ nuclear: on ? { rounds: null } : OPTIONS.nuclear })}
            />
          )}
        </div>
      )}
      {name === "delegate_treason" && chosen && !form.draft.value.go.delegates && (
        <Note>{text.needsDelegates}</Note>
      )}
      <FaultNote form={form} part={name} />
    </div>
  );
}

/** Equal for choices that differ only in which planet they are on. */
function likeness({ board, ...rules }: GoChoices): string {
  return JSON.stringify([Object.entries({ ...bare(board), seed: 0 }).sort(), Object.entries(rules).sort()]);
}
