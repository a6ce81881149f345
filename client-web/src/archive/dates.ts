/** A day, a month or a year: a record's date, or an address's `from` or `to`. */

import type { RecordDate } from "../wire/generated";

/** Null if there is no such date. Like the server, it needs no leading zeros. */
export function readPeriod(text: string): RecordDate | null {
  const [, ...parts] = /^(\d{1,4})(?:-(\d\d?)(?:-(\d\d?))?)?$/.exec(text.trim()) ?? [];
  const [year = null, month = null, day = null] = parts.map((digits) => (digits ? Number(digits) : null));
  if (year === null) return null;
  const exists = dayOf(year, month ?? 1, day ?? 1).getUTCMonth() + 1 === (month ?? 1);
  return exists ? { year, month, day } : null;
}

/** The first day that `from` covers or the last that `to` does, as a date field takes it. Empty if there is none. */
export function boundingDay(filter: "from" | "to", text: string): string {
  const period = readPeriod(text);
  if (!period) return "";
  const { year, month, day } = period;
  const bound =
    filter === "from" || day !== null ? dayOf(year, month ?? 1, day ?? 1) : dayOf(year, (month ?? 12) + 1, 0);
  return bound.toISOString().slice(0, 10);
}

/** Day 0 is the last of the month before. `Date.UTC` would take a year below 100 for one of the 1900s. */
export function dayOf(year: number, month: number, day: number): Date {
  return new Date(new Date(0).setUTCFullYear(year, month - 1, day));
}
