/** How a deletion or an import is taken back, with no loss of what has been done since. */

import { newId, type SavedGame } from "./game";

export interface Change {
  /** The games that it deleted or replaced, as they were. */
  gone: SavedGame[];
  /** The `updatedAt` of each game that it stored, by id. */
  came: Map<string, number>;
}

/** Adds to a change that `stored` were put in, some in the place of games among `before`. */
export function extend(change: Change, before: readonly SavedGame[], stored: readonly SavedGame[]): void {
  const earlier = new Map(before.map((game) => [game.id, game]));
  for (const { id, updatedAt } of stored) {
    const replaced = change.came.has(id) ? undefined : earlier.get(id);
    if (replaced) change.gone.push(replaced);
    change.came.set(id, updatedAt);
  }
}

/** `now` is what the library has under the change's ids. A game changed since stays, beside its earlier self. */
export function reversal(
  { gone, came }: Change,
  now: readonly SavedGame[],
): { put: SavedGame[]; remove: string[] } {
  const isUntouched = ({ id, updatedAt }: SavedGame) => came.get(id) === updatedAt;
  const staying = new Map(now.filter((game) => !isUntouched(game)).map(({ id, record }) => [id, record]));
  const returning = new Set(gone.map(({ id }) => id));
  return {
    put: gone
      .filter(({ id, record }) => staying.get(id) !== record)
      .map((game) => (staying.has(game.id) ? { ...game, id: newId() } : game)),
    remove: now.filter((game) => isUntouched(game) && !returning.has(game.id)).map(({ id }) => id),
  };
}
