/** A scene of Go, as its boards draw it. */

import { ownerOf, type Point } from "../board/grid";
import type { GoLayer } from "../go/layer";
import type { Scene } from "../wire/generated";
import { branchesAhead } from "./branches";

const SIGNS = { circle: "○", triangle: "△", square: "□", cross: "×" };
/** On a stone a ring is the last move. */
const SOLID_SIGNS = { circle: "●", triangle: "▲", square: "■", cross: "×" };

/** Territory is always shown at the count. */
export function layerOf({ go, line, index }: Scene, withTerritory: boolean): GoLayer | undefined {
  const step = line[index]?.step;
  const betrayed = step?.type === "treason" ? step.betrayals.map(({ at }) => at) : [];
  return go
    ? { ...go.landmarks, betrayed, territory: withTerritory || step?.type === "count" ? go.territory : [] }
    : undefined;
}

/** For a board that shows only a short text on a point: marks, branches, and then the latest move numbers. */
export function notesOf(scene: Scene, numbered: boolean): Map<Point, string> {
  const notes = new Map<Point, string>();
  const add = (at: Point | null, text: string) => at === null || notes.has(at) || notes.set(at, text);
  for (const mark of scene.marks) {
    const signs = ownerOf(scene.stones, mark.at) < 0 ? SIGNS : SOLID_SIGNS;
    add(mark.at, mark.shape === "label" ? mark.text : signs[mark.shape]);
  }
  for (const { at, letter } of branchesAhead(scene)) add(at, letter);
  for (const [at, number] of numbered ? scene.numbers.toSorted((one, other) => other[1] - one[1]) : [])
    add(at, String(number));
  return notes;
}
