/** What deletions and imports took away waits here while the tab is open, so that each can be undone. */

import { computed, signal } from "@preact/signals";
import { library } from "./library";
import { type Change, reversal } from "./reversal";

export interface Undoable extends Change {
  kind: "deletion" | "import";
  /** How many games it deleted or brought. */
  count: number;
  /** The deleted game that was on the board. */
  open?: string | undefined;
}

const changes = signal<readonly Undoable[]>([]);

export const lastChange = computed(() => changes.value.at(-1));

export function allowUndo(change: Undoable): void {
  if (change.count > 0) changes.value = [...changes.peek(), change];
}

export async function deleteGames(ids: readonly string[], current: string | undefined): Promise<void> {
  const gone = await library.getAll(ids);
  const open = ids.find((id) => id === current);
  allowUndo({ kind: "deletion", count: gone.length, gone, came: new Map(), open });
  await library.remove(ids);
}

export async function undoChange(): Promise<Undoable | undefined> {
  const change = lastChange.peek();
  if (!change) return undefined;
  changes.value = changes.peek().slice(0, -1);
  const ids = new Set([...change.gone.map(({ id }) => id), ...change.came.keys()]);
  const { put, remove } = reversal(change, await library.getAll([...ids]));
  await library.putAll(put);
  await library.remove(remove);
  return change;
}
