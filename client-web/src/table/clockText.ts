import { t } from "../i18n/language";
import { HOUR, MINUTE, SECOND } from "../ui/durations";

const DAY = 24 * HOUR;
const TENTH = 100;
/** From here down a clock shows tenths. */
const TENTHS_FROM_MS = 10 * SECOND;

/** Rounded up, so that a clock shows zero only when it is out. */
export function clockText(ms: number): string {
  const unit = unitOf(ms);
  const shown = Math.ceil(ms / unit) * unit;
  const count = (of: number, within: number) => Math.floor((shown % within) / of);
  const padded = (of: number, within: number) => String(count(of, within)).padStart(2, "0");
  if (unit === HOUR) return t().clocks.daysAndHours(Math.floor(shown / DAY), count(HOUR, DAY));
  if (unit === TENTH) return `0:${padded(SECOND, MINUTE)}.${count(TENTH, SECOND)}`;
  const lead = shown < HOUR ? count(MINUTE, HOUR) : `${Math.floor(shown / HOUR)}:${padded(MINUTE, HOUR)}`;
  return `${lead}:${padded(SECOND, MINUTE)}`;
}

/** The periods that follow the main time, with their length. */
export function periodsText(count: number, ms: number): string {
  const { ofMinutes, ofSeconds } = t().clocks;
  return ms % MINUTE === 0 ? ofMinutes(count, ms / MINUTE) : ofSeconds(count, ms / SECOND);
}

/** How long a running clock's text stays as it is. */
export function untilTextChanges(ms: number): number {
  return ms % unitOf(ms) || unitOf(ms);
}

function unitOf(ms: number): number {
  if (ms > DAY) return HOUR;
  return ms > TENTHS_FROM_MS ? SECOND : TENTH;
}
