import { t } from "../../i18n/language";
import type { Source } from "./outcome";

const NAMED = 3;

export function sourceName({ name }: Source): string {
  return name ?? t().importing.pasted;
}

/** The first few by name, and a count of the rest. */
export function sourceNames(sources: readonly Source[]): string {
  const named = sources.slice(0, NAMED).map(sourceName).join(", ");
  return sources.length > NAMED ? t().importing.andMore(named, sources.length - NAMED) : named;
}
