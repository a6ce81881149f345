/** Deleted games wait here while the tab is open, so that each deletion can be undone. */

import { computed, signal } from "@preact/signals";
import { library, newId, type SavedGame } from "./library";

export interface Deletion {
  games: SavedGame[];
  /** The one of them that was on the board. */
  open: string | undefined;
}

const deletions = signal<readonly Deletion[]>([]);

export const lastDeletion = computed(() => deletions.value.at(-1));

export async function deleteGames(ids: readonly string[], current: string | undefined): Promise<void> {
  const games = await library.getAll(ids);
  if (games.length === 0) return;
  deletions.value = [...deletions.peek(), { games, open: ids.find((id) => id === current) }];
  await library.remove(ids);
}

/** A game whose id has been taken since, by an import or another tab, comes back beside that one. */
export async function undoDeletion(): Promise<Deletion | undefined> {
  const deletion = lastDeletion.peek();
  if (!deletion) return undefined;
  deletions.value = deletions.peek().slice(0, -1);
  const taken = await library.getAll(deletion.games.map(({ id }) => id));
  const records = new Map(taken.map(({ id, record }) => [id, record]));
  await library.putAll(
    deletion.games
      .filter(({ id, record }) => records.get(id) !== record)
      .map((game) => (records.has(game.id) ? { ...game, id: newId() } : game)),
  );
  return deletion;
}
