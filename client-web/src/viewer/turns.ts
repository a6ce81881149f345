import type { Side, Step, Stop } from "../wire/generated";

const BLOCK_TURNS = 32;

/** One cell of the move list: a stone or a pass with its side's removals, or a step that stands alone. */
export interface Turn {
  /** Where in the line it begins. */
  start: number;
  stops: Stop[];
  /** Null for a step that is neither side's move. */
  side: Side | null;
  /** Of its stone or pass. */
  number: number | null;
}

/** A turn is cut at a fork, so that the other branches can be listed beside the step that they replace. */
export function turnsOf(line: readonly Stop[]): Turn[] {
  const turns: Turn[] = [];
  for (const [start, stop] of line.entries()) {
    const { step } = stop;
    const side = "side" in step && (isMove(step) || step.type === "remove") ? step.side : null;
    const number = isMove(step) ? stop.number : null;
    const open = turns.at(-1);
    const fits = side !== null && open?.side === side && (number === null || open.number === null);
    if (fits && stop.fork.length === 0) {
      open.stops.push(stop);
      open.number ??= number;
    } else {
      turns.push({ start, stops: [stop], side, number });
    }
  }
  return turns;
}

/** Runs of turns, so that a step redraws one run. A run ends with a row, unless White makes every move. */
export function blocksOf(turns: readonly Turn[]): Turn[][] {
  const blocks: Turn[][] = [];
  for (const turn of turns) {
    const open = blocks.at(-1);
    if (open && open.length < (turn.side === 1 ? 2 : 1) * BLOCK_TURNS) open.push(turn);
    else blocks.push([turn]);
  }
  return blocks;
}

/** Whether it has a number. */
export function isMove({ type }: Step): boolean {
  return type === "stone" || type === "delegate" || type === "pass";
}
