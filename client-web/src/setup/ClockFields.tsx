import { t } from "../i18n/language";
import { Choices } from "../ui/fields";
import { NumberField } from "../ui/NumberField";
import { describeDuration, inUnit, MINUTE_MS, SECOND_MS } from "./describe";
import { CLOCK_KINDS, type ClockKind, type Times } from "./draft";
import { FaultNote } from "./FaultNote";
import type { SetupForm } from "./form";

interface Preset {
  label: string;
  times: Partial<Times>;
}

/** Each kind's numbers, with the unit that they are typed in. */
const FIELDS: Record<ClockKind, [keyof Times, number][]> = {
  none: [],
  fischer: [
    ["initial_ms", MINUTE_MS],
    ["increment_ms", SECOND_MS],
  ],
  per_move: [["move_ms", SECOND_MS]],
  byoyomi: [
    ["main_ms", MINUTE_MS],
    ["periods", 1],
    ["period_ms", SECOND_MS],
  ],
  days: [["days", 1]],
};

const fischer = (minutes: number, seconds: number): Preset => ({
  label: `${minutes}+${seconds}`,
  times: { initial_ms: minutes * MINUTE_MS, increment_ms: seconds * SECOND_MS },
});

const byoyomi = (minutes: number, periods: number, seconds: number): Preset => ({
  label: `${minutes}+${periods}×${seconds}`,
  times: { main_ms: minutes * MINUTE_MS, periods, period_ms: seconds * SECOND_MS },
});

function presetsOf(kind: ClockKind): Preset[] {
  switch (kind) {
    case "none":
      return [];
    case "fischer":
      return [fischer(1, 2), fischer(3, 2), fischer(5, 3), fischer(10, 5), fischer(30, 20)];
    case "per_move":
      return [10_000, 30_000, 60_000, 120_000].map((ms) => ({
        label: describeDuration(ms),
        times: { move_ms: ms },
      }));
    case "byoyomi":
      return [byoyomi(1, 3, 10), byoyomi(5, 3, 20), byoyomi(10, 5, 30), byoyomi(30, 5, 60)];
    case "days":
      return [1, 3, 7, 14].map((days) => ({ label: inUnit(days, "day"), times: { days } }));
  }
}

export function ClockFields({ form }: { form: SetupForm }) {
  const text = t().setup;
  const { clock, times } = form.draft.value;
  const presets = presetsOf(clock);
  const change = (changes?: Partial<Times>) => form.change({ times: { ...times, ...changes } });
  return (
    <div class="stack tight">
      <Choices
        label={text.clock}
        options={CLOCK_KINDS.map((value) => ({ value, label: text.clocks[value].name }))}
        value={clock}
        hint={text.clocks[clock].meaning}
        onChange={(chosen) => form.change({ clock: chosen })}
      />
      {clock !== "none" && (
        <>
          <div class="setup-presets">
            <Choices
              label={text.commonClocks}
              hideLabel
              options={presets.map(({ label }, value) => ({ value, label }))}
              value={presets.findIndex((preset) =>
                FIELDS[clock].every(([name]) => preset.times[name] === times[name]),
              )}
              onChange={(index) => change(presets[index]?.times)}
            />
          </div>
          <div class="setup-numbers">
            {FIELDS[clock].map(([name, scale]) => (
              <NumberField
                key={name}
                label={text.times[name]}
                value={times[name]}
                scale={scale}
                min={0}
                invalid={form.fault.value?.part === "clock"}
                onChange={(value) => change({ [name]: value })}
              />
            ))}
          </div>
        </>
      )}
      <FaultNote form={form} part="clock" />
    </div>
  );
}
