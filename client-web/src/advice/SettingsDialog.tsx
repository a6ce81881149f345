import { rulesName } from "../archive/words";
import { ComputerFields } from "../computer/ComputerFields";
import { engineSettings, NO_LIMIT, OPTIONS, upTo } from "../engine/settings";
import { currentLanguage, t } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { Select } from "../ui/Select";
import type { Adviser, Distances } from "./adviser";

type Amount = "time" | "suggestions" | "depth" | "threads" | "hash";

/** Each change holds at once. */
export function SettingsDialog({ adviser, onClose }: { adviser: Adviser; onClose: () => void }) {
  const settings = engineSettings.current.value;
  const { grid, header } = adviser.place.analysis;
  const isGo = header.game.rules === "go";
  const { settings: text, distances } = t().engine;
  const inUnit = (count: number, unit: string) =>
    count.toLocaleString(currentLanguage(), { style: "unit", unit });
  const amount = (name: Amount, labelOf: (value: number) => string = String) => (
    <NumberSelect
      label={text[name]}
      options={OPTIONS[name]}
      labelOf={(value) => (value === NO_LIMIT ? text.noLimit : labelOf(value))}
      value={settings[name]}
      onChange={(value) => engineSettings.update({ [name]: value })}
    />
  );
  const distance = (name: keyof Distances, label: string) => (
    <NumberSelect
      label={label}
      options={[0, ...upTo(grid.size - 1).slice(1)]}
      labelOf={(value) => (value === 0 ? distances.any : distances.atLeast(value))}
      value={adviser.distances.value[name] ?? 0}
      onChange={(value) => {
        adviser.distances.value = { ...adviser.distances.peek(), [name]: value || null };
      }}
    />
  );
  return (
    <Dialog title={text.title} wide onClose={onClose}>
      <div class="advice-settings">
        <div class="stack">
          <h3>{text.search}</h3>
          <div class="advice-fields">
            {amount("time", (ms) => inUnit(ms / 1000, "second"))}
            {!isGo && amount("depth")}
            {amount("suggestions")}
            {amount("threads")}
            {amount("hash", (megabytes) => inUnit(megabytes, "megabyte"))}
            {!isGo && (
              <Select
                label={text.rule}
                options={OPTIONS.rule.map((value) => ({
                  value,
                  label: value === "own" ? text.ownRule : rulesName(value),
                }))}
                value={settings.rule}
                onChange={(rule) => engineSettings.update({ rule })}
              />
            )}
          </div>
          {!isGo && <p class="quiet small">{text.ruleHint}</p>}
          <StreamSwitch />
        </div>
        <div class="stack">
          <h3>{text.playing}</h3>
          <ComputerFields
            value={settings}
            onChange={({ strength, style }) => engineSettings.update({ strength, style })}
          />
          {!isGo && (
            <>
              <h3>{distances.title}</h3>
              <div class="advice-fields">
                {distance("own_distance", distances.own)}
                {distance("reply_distance", distances.reply)}
              </div>
              <p class="quiet small">{distances.hint}</p>
            </>
          )}
        </div>
      </div>
    </Dialog>
  );
}

export function StreamSwitch() {
  return (
    <Switch
      label={t().engine.settings.onStream}
      on={engineSettings.current.value.onStream}
      onChange={(onStream) => engineSettings.update({ onStream })}
    />
  );
}

interface NumberSelectProps {
  label: string;
  options: readonly number[];
  labelOf: (value: number) => string;
  value: number;
  onChange: (value: number) => void;
}

function NumberSelect({ label, options, labelOf, value, onChange }: NumberSelectProps) {
  return (
    <Select
      label={label}
      options={options.map((option) => ({ value: String(option), label: labelOf(option) }))}
      value={String(value)}
      onChange={(chosen) => onChange(Number(chosen))}
    />
  );
}
