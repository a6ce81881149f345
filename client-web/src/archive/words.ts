/** What is known of a record, in words. */

import { surfaceText } from "../go/words";
import { currentLanguage, t } from "../i18n/language";
import { describeOptions } from "../setup/describe";
import type { GameKind, RecordDate, Verdict } from "../wire/generated";
import { dayOf } from "./dates";

export type Rules = GameKind["rules"];

export function rulesName(rules: Rules): string {
  return rules === "free" || rules === "other" ? t().record.kinds[rules] : t().setup.games[rules].name;
}

/** Such as "Renju 15×15", "Free placement 19×19", or "Caro 9×9" for a game that Tengen cannot judge. */
export function describeKind(game: GameKind): string {
  const name = (game.rules === "other" && game.name) || rulesName(game.rules);
  return `${name} ${surfaceText(game.board)}`;
}

/** The kind of game, then whatever differs from the plain one. */
export function describeKindFully(game: GameKind): string[] {
  const judged = game.rules !== "free" && game.rules !== "other";
  const options = describeOptions(judged ? game : { rules: "freestyle", opening: "free", board: game.board });
  return [describeKind(game), ...options];
}

/** Such as "Black won". */
export function verdictText(verdict: Verdict | null | undefined): string {
  if (!verdict) return t().record.noResult;
  if (verdict.reason === "aborted" || verdict.reason === "no_show") return t().result.aborted;
  return verdict.winner === null ? t().record.tie : t().result.winner(t().common.side(verdict.winner));
}

/** Such as "Black won · By resignation". A file often gives no reason. */
export function verdictWithReason(verdict: Verdict | null | undefined): string {
  const reason = verdict?.reason;
  return reason ? `${verdictText(verdict)} · ${t().result.reasons[reason]}` : verdictText(verdict);
}

/** A day, or as much of one as is known. */
export function dateText({ year, month, day }: RecordDate): string {
  return format(dayOf(year, month ?? 1, day ?? 1), {
    timeZone: "UTC",
    year: "numeric",
    month: month === null ? undefined : "short",
    day: month === null || day === null ? undefined : "numeric",
  });
}

/** The day of a moment, where the reader is. */
export function dayText(ms: number): string {
  return format(new Date(ms), { year: "numeric", month: "short", day: "numeric" });
}

export function countText(count: number): string {
  return count.toLocaleString(currentLanguage());
}

function format(date: Date, options: Intl.DateTimeFormatOptions): string {
  // The browser's own tag for the language has the region, which orders the day and the month.
  const regional = navigator.languages.find((tag) => tag.split("-")[0] === currentLanguage());
  return date.toLocaleDateString(regional ?? currentLanguage(), options);
}
