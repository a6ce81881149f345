/** What each filter offers, and how it reads once it is set. */

import { t } from "../../i18n/language";
import { ALL_RULES } from "../../setup/draft";
import { MAX_GRID_SIZE, MIN_GRID_SIZE } from "../../wire/generated";
import { readPeriod } from "../dates";
import { dateText, rulesName } from "../words";
import type { Filter } from "./search";

export const MENUS = ["rules", "size", "result", "kind"] as const;

interface Option {
  value: string;
  label: string;
}

export function optionsOf(menu: (typeof MENUS)[number]): Option[] {
  const { archive, result, common, record } = t();
  const listed = (labels: Record<string, string>) =>
    Object.entries(labels).map(([value, label]) => ({ value, label }));
  switch (menu) {
    case "rules":
      return [...ALL_RULES, "free" as const, "other" as const].map((value) => ({
        value,
        label: rulesName(value),
      }));
    case "size":
      return Array.from({ length: MAX_GRID_SIZE - MIN_GRID_SIZE + 1 }, (_, step) => {
        const size = MIN_GRID_SIZE + step;
        return { value: String(size), label: `${size}×${size}` };
      });
    case "result":
      return listed({
        black: result.winner(common.side(0)),
        white: result.winner(common.side(1)),
        green: result.winner(common.side(2)),
        violet: result.winner(common.side(3)),
        draw: record.tie,
        unknown: record.noResult,
      });
    case "kind":
      return listed(archive.kinds);
  }
}

export function filterText(filter: Filter, value: string): string {
  const label = t().archive.fields[filter];
  const menu = MENUS.find((known) => known === filter);
  const chosen = menu && optionsOf(menu).find((option) => option.value === value);
  if (chosen) return chosen.label;
  const period = filter === "from" || filter === "to" ? readPeriod(value) : null;
  return `${label}: ${period ? dateText(period) : value}`;
}
