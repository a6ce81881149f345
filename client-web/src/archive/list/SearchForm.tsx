import { signal } from "@preact/signals";
import { Search as SearchIcon, SlidersHorizontal, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { t } from "../../i18n/language";
import { Select } from "../../ui/Select";
import { boundingDay } from "../dates";
import { filterText, MENUS, optionsOf } from "./options";
import { choose, clearSearch, FILTERS, type Filter, fieldValue } from "./search";
import { useTyped } from "./useTyped";
import "../pill.css";

/** Kept outside the form, so that Back finds the page as tall as it was left. */
const unfolded = signal(false);

const LIMITS = {
  player: { type: "text", autocomplete: "off", spellcheck: false },
  from: { type: "date", min: "1000-01-01", max: "9999-12-31" },
  to: { type: "date", min: "1000-01-01", max: "9999-12-31" },
  min_moves: { type: "number", min: 0, max: 99_999, inputMode: "numeric" },
  max_moves: { type: "number", min: 0, max: 99_999, inputMode: "numeric" },
} as const;

/** The search box and the filters. `children` stand beside the box. */
export function SearchForm({ children }: { children?: ComponentChildren }) {
  const text = t().archive;
  const panelId = useId();
  const toggle = useRef<HTMLButtonElement>(null);
  const words = useTyped("q");
  const set = FILTERS.filter((filter) => fieldValue(filter).trim());
  const removing = (remove: () => void) => () => {
    remove();
    toggle.current?.focus();
  };
  return (
    <search class="stack tight">
      <div class="search-row">
        <div class="search-box">
          <SearchIcon />
          <input
            class="input"
            type="search"
            enterKeyHint="search"
            autocomplete="off"
            spellcheck={false}
            aria-label={text.search}
            placeholder={text.searchHint}
            {...words}
          />
        </div>
        <button
          ref={toggle}
          type="button"
          class="button"
          aria-expanded={unfolded.value}
          aria-controls={panelId}
          onClick={() => {
            unfolded.value = !unfolded.value;
          }}
        >
          <SlidersHorizontal />
          <span class="wide-only">{text.filters}</span>
        </button>
        {children}
      </div>
      <div id={panelId} class="filters card" hidden={!unfolded.value}>
        {MENUS.map((menu) => (
          <FilterMenu key={menu} menu={menu} />
        ))}
        {(["player", "from", "to", "min_moves", "max_moves"] as const).map((filter) => (
          <TypedFilter key={filter} filter={filter} />
        ))}
      </div>
      {set.length > 0 && (
        <ul class="row" aria-label={text.filters}>
          {set.map((filter) => {
            const name = filterText(filter, fieldValue(filter));
            return (
              <li key={filter} class="pill-holder">
                <button
                  type="button"
                  class="pill chosen"
                  aria-label={text.removeFilter(name)}
                  onClick={removing(() => choose(filter, ""))}
                >
                  <span class="clipped">{name}</span>
                  <X />
                </button>
              </li>
            );
          })}
          {set.length > 1 && (
            <li>
              <button type="button" class="pill" onClick={removing(clearSearch)}>
                {text.clear}
              </button>
            </li>
          )}
        </ul>
      )}
    </search>
  );
}

function FilterMenu({ menu }: { menu: (typeof MENUS)[number] }) {
  const value = fieldValue(menu);
  const options = [{ value: "", label: t().archive.any }, ...optionsOf(menu)];
  // An address may ask for what the menu does not offer.
  if (!options.some((option) => option.value === value)) options.push({ value, label: value });
  return (
    <Select
      label={t().archive.fields[menu]}
      options={options}
      value={value}
      onChange={(next) => choose(menu, next)}
    />
  );
}

function TypedFilter({ filter }: { filter: Extract<Filter, keyof typeof LIMITS> }) {
  const text = fieldValue(filter);
  // A date or number field shows nothing of a text that is not in its one form.
  const shown =
    filter === "from" || filter === "to"
      ? boundingDay(filter, text)
      : filter === "player"
        ? text
        : text.trim();
  return (
    <label class="field" data-filter={filter}>
      <span class="field-label">{t().archive.fields[filter]}</span>
      <input class="input" {...LIMITS[filter]} {...useTyped(filter, shown)} />
    </label>
  );
}
