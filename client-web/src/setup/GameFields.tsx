import { t } from "../i18n/language";
import { SECOND } from "../ui/durations";
import { Choices, Switch } from "../ui/fields";
import { Note } from "../ui/Note";
import { NumberField } from "../ui/NumberField";
import { MAX_GRID_SIZE, MAX_WINDOW_MS, MIN_GRID_SIZE, MIN_WINDOW_MS } from "../wire/generated";
import { chosenSize, OPENINGS, WINDOWS } from "./draft";
import { FaultNote } from "./FaultNote";
import type { SetupForm } from "./form";

const COMMON_SIZES = [9, 13, 15, 19];

/** For a form that was opened with a game that starts from a position. */
export function StartField({ form }: { form: SetupForm }) {
  const { start } = form.draft.value;
  if (!start) return null;
  const text = t().position;
  return (
    <div class="setup-start stack tight">
      <Switch
        label={text.keep}
        on={start.kept}
        onChange={(kept) => form.change({ start: { ...start, kept } })}
      />
      <p class="quiet small">{start.kept ? text.kept(t().common.side(start.position.turn)) : text.dropped}</p>
    </div>
  );
}

export function SizeField({ form }: { form: SetupForm }) {
  if (form.draft.value.start?.kept) return null;
  const size = chosenSize(form.draft.value);
  const onChange = (chosen: number) => form.change({ size: chosen });
  return (
    <div class="stack tight">
      <div class="setup-size">
        <NumberField
          label={t().setup.size}
          value={size}
          min={MIN_GRID_SIZE}
          max={MAX_GRID_SIZE}
          invalid={form.fault.value?.part === "size"}
          onChange={onChange}
        />
        <Choices
          label={t().setup.commonSizes}
          hideLabel
          options={COMMON_SIZES.map((value) => ({ value, label: `${value}×${value}` }))}
          value={size}
          onChange={onChange}
        />
      </div>
      <FaultNote form={form} part="size" />
      <SetAside form={form} />
    </div>
  );
}

/** Says what was built on a larger board and does not fit on this one. */
function SetAside({ form }: { form: SetupForm }) {
  const { layout } = form.draft.value;
  const grid = form.grid.value;
  const walls = layout.walls.length - grid.walls.length;
  const portals = layout.portals.length - grid.portals.length;
  const { terms, editor } = t().setup;
  const lost = [walls > 0 ? terms.walls(walls) : [], portals > 0 ? terms.portals(portals) : []].flat();
  return (
    <div class="setup-aside" aria-live="polite">
      {lost.length > 0 && <Note>{editor.setAside(lost.join(", "))}</Note>}
    </div>
  );
}

/** Omok's capture window, or the opening of the other games. */
export function RuleFields({ form }: { form: SetupForm }) {
  const text = t().setup;
  const { rules, window, windowMs, opening, start } = form.draft.value;
  if (rules === "go") return null;
  if (rules !== "omok") {
    if (start?.kept) return null;
    return (
      <Choices
        label={text.opening}
        options={OPENINGS.map((value) => ({ value, label: text.openings[value].name }))}
        value={opening}
        hint={text.openings[opening].meaning}
        onChange={(chosen) => form.change({ opening: chosen })}
      />
    );
  }
  return (
    <div class="stack tight">
      <Choices
        label={text.window}
        options={WINDOWS.map((value) => ({ value, label: text.windows[value].name }))}
        value={window}
        hint={text.windows[window].meaning}
        onChange={(chosen) => form.change({ window: chosen })}
      />
      {window === "timed" && (
        <NumberField
          label={text.windowLength}
          value={windowMs}
          scale={SECOND}
          min={MIN_WINDOW_MS / SECOND}
          max={MAX_WINDOW_MS / SECOND}
          invalid={form.fault.value?.part === "window"}
          onChange={(chosen) => form.change({ windowMs: chosen })}
        />
      )}
      <FaultNote form={form} part="window" />
    </div>
  );
}
