/** Between a record's steps and the engine's turns. */

import type { Point } from "../board/grid";
import { BLANK, type Sketch } from "../board/sketch";
import type { EngineDeed, EnginePlay, Side, Step } from "../wire/generated";

/** A position in which a side's turn begins, and what it then did. */
export interface TurnStart {
  /** Of the last step before the turn. */
  index: number;
  played: EngineDeed[];
}

export function pointOf(turn: readonly EngineDeed[]): Point | undefined {
  return turn.flatMap((deed) => ("at" in deed ? deed.at : []))[0];
}

/** Where a line leads. A stone that comes and goes again is not shown. */
export function sketchOfLine(line: readonly EnginePlay[]): Sketch {
  const ghosts = new Map<Point, Sketch["ghosts"][number]>();
  const struck = new Set<Point>();
  let number = 0;
  for (const { side, deed } of line) {
    if (isNumbered(deed)) number++;
    if ("at" in deed) ghosts.set(deed.at, { at: deed.at, side, number });
    if (deed.type === "remove") for (const at of deed.pair) ghosts.delete(at) || struck.add(at);
  }
  return { ...BLANK, ghosts: [...ghosts.values()], struck: [...struck] };
}

export function isNumbered(deed: EngineDeed): boolean {
  return "at" in deed || deed.type === "pass";
}

/** Every turn of a line since the colours were chosen, and then the position at its end. */
export function turnStarts(steps: readonly Step[]): TurnStart[] {
  const starts: TurnStart[] = [];
  let open: { side: Side; played: EngineDeed[] } | undefined;
  for (const [index, step] of steps.entries()) {
    if (step.type === "choose") starts.length = 0;
    const play = playOf(step);
    if (!play) {
      if (step.type !== "blank") open = undefined;
    } else if (open?.side === play.side && !(isNumbered(play.deed) && open.played.some(isNumbered))) {
      open.played.push(play.deed);
    } else {
      open = { side: play.side, played: [play.deed] };
      starts.push({ index: index - 1, played: open.played });
    }
  }
  return [...starts, { index: steps.length - 1, played: [] }];
}

function playOf(step: Step): EnginePlay | null {
  switch (step.type) {
    case "stone":
      return { side: step.side, deed: { type: "place", at: step.at } };
    case "delegate":
      return { side: step.side, deed: { type: "delegate", at: step.at } };
    case "remove":
      return { side: step.side, deed: { type: "remove", pair: step.pair } };
    case "pass":
      return { side: step.side, deed: { type: "pass" } };
    default:
      return null;
  }
}
