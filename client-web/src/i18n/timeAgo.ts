const UNITS = [
  ["year", 365 * 86_400_000],
  ["month", 30 * 86_400_000],
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** Such as "5 minutes ago". Under a minute is "now", and so is the future, since clocks disagree. */
export function timeAgo(elapsedMs: number, language: string): string {
  const format = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  const unit = UNITS.find(([, ms]) => elapsedMs >= ms);
  return unit ? format.format(-Math.floor(elapsedMs / unit[1]), unit[0]) : format.format(0, "second");
}

/** Such as "in 30 seconds". It is rounded up, so that whoever waits that long has waited enough. */
export function timeUntil(seconds: number, language: string): string {
  const [unit, ms] = UNITS.find(([, ms]) => seconds * 1000 >= 2 * ms) ?? (["second", 1000] as const);
  return new Intl.RelativeTimeFormat(language).format(Math.ceil((seconds * 1000) / ms), unit);
}
