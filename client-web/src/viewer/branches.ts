/** The ways that lead on from a place in a scene's line. */

import type { Point } from "../board/grid";
import type { Glimpse, NodeId, Scene, Stop } from "../wire/generated";

const ALPHABET = 26;

/** One of the moves that can follow the one shown. */
export interface Branch {
  node: Glimpse;
  /** Its name on the board and on its chip. */
  letter: string;
  /** Where its letter stands, if it is a stone. */
  at: Point | null;
  /** Whether Forward takes it. */
  next: boolean;
}

/** Empty unless there is a choice. A label that the record has on a branch's point serves as its letter. */
export function branchesAhead({ line, index, marks }: Scene): Branch[] {
  const next = line[index + 1];
  return siblingsOf(next).map((node, order) => {
    const at = "at" in node.step ? node.step.at : null;
    const mark = marks.find((mark) => mark.at === at);
    return {
      node,
      at,
      letter: mark?.shape === "label" ? mark.text : letterOf(order),
      next: node.id === next?.id,
    };
  });
}

/** Every recorded step that follows the one shown. */
export function stepsAhead({ line, index }: Scene): Glimpse[] {
  const next = line[index + 1];
  return next?.fork.length === 0 ? [next] : siblingsOf(next);
}

/** Where Up and Down lead: round the fork of the move shown, else the one just ahead, else the last one passed. */
export function branchBeside({ line, index }: Scene, by: -1 | 1): NodeId | undefined {
  const stop = [line[index], line[index + 1], ...line.slice(0, index).reverse()].find(
    (stop) => stop && stop.fork.length > 0,
  );
  const siblings = siblingsOf(stop);
  return siblings.at((siblings.findIndex(({ id }) => id === stop?.id) + by) % siblings.length)?.id;
}

/** A stop and the other moves of its fork, in order. */
function siblingsOf(stop: Stop | undefined): Glimpse[] {
  return stop?.fork.flatMap(({ nodes }) => nodes[0] ?? []) ?? [];
}

/** How many stops of a line lie on the main line. */
export function mainLength(line: readonly Stop[]): number {
  const parting = line.findIndex(({ id, fork }) => fork.length > 0 && fork[0]?.nodes[0]?.id !== id);
  return parting < 0 ? line.length : parting;
}

/** a to z, then aa, ab and so on. They are small, so that nobody takes one for a column. */
export function letterOf(order: number): string {
  const last = String.fromCharCode("a".charCodeAt(0) + (order % ALPHABET));
  return order < ALPHABET ? last : letterOf(Math.floor(order / ALPHABET) - 1) + last;
}
