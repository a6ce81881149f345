/** What the engine has found, in words. */

import { verdictWithReason } from "../archive/words";
import type { Point } from "../board/grid";
import { pointName, pointsName } from "../board/pointNames";
import type { Sketch } from "../board/sketch";
import { currentLanguage, t } from "../i18n/language";
import type { EngineDeed, EngineScore, LiveAdvice, LivePick } from "../wire/generated";
import type { EngineProblem } from "./load";
import type { Obstacle } from "./protocol";

/** Only a forced result is certain. */
export function percentOf(odds: number): number {
  return odds <= 0 || odds >= 1 ? 100 * Math.round(odds) : Math.max(1, Math.min(99, Math.round(100 * odds)));
}

/** In Go an estimate is a lead in points. */
export function scoreText(score: EngineScore, isGo: boolean): string {
  if (score.kind !== "estimate") return t().engine[score.kind](score.moves);
  const digits = isGo ? 1 : 0;
  return score.value.toLocaleString(currentLanguage(), {
    signDisplay: "exceptZero",
    useGrouping: false,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export function deedName(deed: EngineDeed, size: number): string {
  switch (deed.type) {
    case "place":
      return pointName(deed.at, size);
    case "delegate":
      return `◆${pointName(deed.at, size)}`;
    case "remove":
      return `×${pointsName(deed.pair, size)}`;
    case "pass":
      return t().actions.kinds.pass;
    case "choose":
      return t().actions.take(t().common.side(deed.colour));
    case "done":
      return t().actions.kinds.done;
  }
}

/** Done goes without saying, unless it is all that is left to do. */
export function turnName(turn: readonly EngineDeed[], size: number): string {
  const told = turn.length > 1 ? turn.filter(({ type }) => type !== "done") : turn;
  return told.map((deed) => deedName(deed, size)).join(" ");
}

/** Such as "Black: 62% to win". */
export function adviceText({ side, picks: [best] }: LiveAdvice): string {
  return best ? `${t().common.side(side)}: ${pickText(best)}` : "";
}

export function reasonText(reason: EngineProblem | Obstacle): string {
  const { problems, obstacles } = t().engine;
  if (typeof reason === "string") return problems[reason];
  return reason.cause === "over" ? verdictWithReason(reason.result) : obstacles[reason.cause];
}

/** For a screen reader, at a point of the board. */
export function describeSketch({ picks, tags, rings, struck, influence }: Sketch, at: Point): string[] {
  const { engine: text, common } = t();
  const owner = influence?.owner[at] ?? null;
  return [
    ...picks.filter((pick) => pick.at === at).map((pick) => text.suggested(pickText(pick))),
    ...tags
      .filter((tag) => tag.at === at)
      .map(({ side, threat }) => `${common.side(side)}: ${text.threats[threat]}`),
    ...(rings.includes(at) ? [text.mustBlock] : []),
    ...(influence && struck.includes(at) ? [text.go.dead] : []),
    ...(owner === null ? [] : [text.go.influenceOf(common.side(owner))]),
  ];
}

function pickText({ percent, wins_in }: LivePick): string {
  return wins_in === undefined ? t().engine.toWin(percent) : t().engine.win(wins_in);
}
