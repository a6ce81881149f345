/** A game's terms in a few words. */

import { gridIn } from "../board/surface";
import { optionsText, surfaceText } from "../go/words";
import { currentLanguage, t } from "../i18n/language";
import { HOUR, MINUTE, SECOND } from "../ui/durations";
import type { ClockSetup, Setup } from "../wire/generated";

const BRIEF_TERMS = 4;

/** Such as "Renju 15×15". */
export function describeGame({ rules, board }: Setup): string {
  return `${t().setup.games[rules].name} ${surfaceText(board)}`;
}

/** Whatever differs from the plain game: a starting position, the window, the opening, walls, portals and the torus. */
export function describeOptions(setup: Setup): string[] {
  const text = t().setup.terms;
  const options = setup.start ? [t().position.fromPosition] : [];
  if (setup.rules === "go")
    return [...options, ...(gridIn(setup.board)?.torus ? [text.torus] : []), ...optionsText(setup)];
  const { walls, portals, torus } = setup.board;
  if (setup.rules !== "omok") {
    if (setup.opening === "swap2") options.push(text.swap2);
  } else if (setup.window === "timed") options.push(text.timed(describeDuration(setup.window_ms)));
  else if (setup.window !== "done") options.push(text[setup.window]);
  if (walls.length > 0) options.push(text.walls(new Set(walls).size));
  if (portals.length > 0) options.push(text.portals(portals.length));
  if (torus) options.push(text.torus);
  return options;
}

/** A game's terms for a row of a list, where many would crowd out the rest. */
export function inBrief(terms: readonly string[]): string {
  const kept = terms.length > BRIEF_TERMS ? terms.slice(0, BRIEF_TERMS - 1) : terms;
  const more = terms.length - kept.length;
  return [...kept, ...(more > 0 ? [t().setup.terms.moreRules(more)] : [])].join(" · ");
}

export function describeClock(clock: ClockSetup): string {
  const text = t().setup.terms;
  switch (clock.kind) {
    case "none":
      return text.noClock;
    case "fischer":
      return `${describeDuration(clock.initial_ms)} + ${describeDuration(clock.increment_ms)}`;
    case "per_move":
      return text.perMove(describeDuration(clock.move_ms));
    case "byoyomi": {
      const periods = text.byoyomi(`${clock.periods} × ${describeDuration(clock.period_ms)}`);
      return clock.main_ms > 0 ? `${describeDuration(clock.main_ms)} + ${periods}` : periods;
    }
    case "days":
      return text.perMove(inUnit(clock.days, "day"));
  }
}

/** Such as "1 min 30 sec". */
export function describeDuration(ms: number): string {
  const parts = [
    [Math.floor(ms / HOUR), "hour"],
    [Math.floor((ms % HOUR) / MINUTE), "minute"],
    [(ms % MINUTE) / SECOND, "second"],
  ] as const;
  const words = parts.filter(([count]) => count > 0).map(([count, unit]) => inUnit(count, unit));
  return words.join(" ") || inUnit(0, "second");
}

export function inUnit(count: number, unit: "second" | "minute" | "hour" | "day"): string {
  return new Intl.NumberFormat(currentLanguage(), { style: "unit", unit }).format(count);
}
