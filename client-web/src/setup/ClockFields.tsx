import { t } from "../i18n/language";
import { MINUTE, SECOND } from "../ui/durations";
import { Choices } from "../ui/fields";
import { NumberField } from "../ui/NumberField";
import { FISCHER_CLOCKS } from "./commonClocks";
import { describeDuration, inUnit } from "./describe";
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
    ["initial_ms", MINUTE],
    ["increment_ms", SECOND],
  ],
  per_move: [["move_ms", SECOND]],
  byoyomi: [
    ["main_ms", MINUTE],
    ["periods", 1],
    ["period_ms", SECOND],
  ],
  days: [["days", 1]],
};

const byoyomi = (minutes: number, periods: number, seconds: number): Preset => ({
  label: `${minutes}+${periods}×${seconds}`,
  times: { main_ms: minutes * MINUTE, periods, period_ms: seconds * SECOND },
});

function presetsOf(kind: ClockKind): Preset[] {
  switch (kind) {
    case "none":
      return [];
    case "fischer":
      return FISCHER_CLOCKS.map((times) => ({
        label: `${times.initial_ms / MINUTE}+${times.increment_ms / SECOND}`,
        times,
      }));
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
