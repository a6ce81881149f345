/** What a board of Go shows besides ordinary pieces. */

import type { Point } from "../board/grid";
import { t } from "../i18n/language";
import type { Landmarks } from "../wire/generated";

export interface GoLayer extends Landmarks {
  /** By side, where it is shown. */
  territory: readonly (readonly Point[])[];
  /** The pieces that have just changed. */
  betrayed: readonly Point[];
  /** A point of the group that has just been marked. */
  marked?: Point | undefined;
}

export const EMPTY_LAYER: GoLayer = { delegates: [], wasteland: [], dead: [], territory: [], betrayed: [] };

/** By side. */
export const DELEGATE_COLOURS = ["#e02d2d", "#2f6bea", "#f5c400", "#ff7ad1"];

export function labelsOf({ wasteland, dead }: GoLayer): [Point, string][] {
  const rounds = wasteland.flatMap(({ at, rounds }): [Point, string][] =>
    rounds === null ? [] : [[at, String(rounds)]],
  );
  return [...rounds, ...dead.map((at): [Point, string] => [at, "×"])];
}

export function describeLayer({ delegates, wasteland, dead, territory }: GoLayer, at: Point): string[] {
  const text = t().go.points;
  const waste = wasteland.find((waste) => waste.at === at);
  const owner = territory.findIndex((points) => points.includes(at));
  return [
    delegates.includes(at) ? text.delegate : [],
    dead.includes(at) ? text.dead : [],
    waste ? (waste.rounds === null ? text.wasteland : text.wastelandFor(waste.rounds)) : [],
    owner >= 0 ? text.territory(t().common.side(owner)) : [],
  ].flat();
}
