/** Reads and writes saved games, and keeps in memory whatever the browser will not store. */

import { type ReadonlySignal, signal } from "@preact/signals";
import type { IDBPTransaction } from "idb";
import {
  askToPersist,
  type Database,
  database,
  faultOf,
  type Schema,
  type StorageFault,
} from "../storage/database";
import { entryOf, type GameEntry, newId, type SavedGame, type Summary } from "./game";

const RETRY_MS = 3_000;
const RETRIED_AT_ONCE = 50;
const STORES = ["games", "records"] as const;

export interface Write {
  id: string;
  /** Undefined for a removal. */
  game: SavedGame | undefined;
}

const state = signal<"ok" | StorageFault>("ok");
export const storageState: ReadonlySignal<"ok" | StorageFault> = state;

export class Vault {
  /** Each game's latest write, until the database has it. */
  private readonly unsaved = new Map<string, Write>();
  /**
   * The game last read or written alone, which is the open one. Its next write needs no reading first,
   * so it leaves at once, and outlives a tab that is closed right after a move.
   */
  private recent: { game: SavedGame; in: Database } | undefined;
  /** Games that could not be read. Whoever writes one has not seen what the database holds of it. */
  private readonly unread = new Set<string>();
  private retrying: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onStored: (ids: string[]) => void) {}

  async read(ids: readonly string[]): Promise<(SavedGame | undefined)[]> {
    const held = new Map<string, SavedGame | undefined>();
    for (const id of ids) {
      const known = this.unsaved.get(id) ?? (this.recent?.game.id === id && this.recent);
      if (known) held.set(id, known.game);
    }
    const missing = ids.filter((id) => !held.has(id));
    if (missing.length > 0) {
      const wasRead = await this.attempt(async (opened) => {
        const transaction = opened.transaction(STORES);
        const [games, records] = [transaction.objectStore("games"), transaction.objectStore("records")];
        const reading = Promise.all(missing.map((id) => Promise.all([games.get(id), records.get(id)])));
        const [found] = await Promise.all([reading, transaction.done]);
        for (const [entry, record] of found) {
          if (!entry || record === undefined) continue;
          const game = { ...entry, record };
          held.set(game.id, game);
          if (ids.length === 1) this.recent = { game, in: opened };
        }
        return true;
      });
      for (const id of missing) this.unread[wasRead ? "delete" : "add"](id);
    }
    return ids.map((id) => held.get(id));
  }

  async entries(): Promise<GameEntry[]> {
    const waiting = new Map(this.unsaved);
    const stored = (await this.attempt((opened) => opened.getAll("games"))) ?? [];
    const held = [...waiting.values()].flatMap(({ game }) => (game ? [entryOf(game)] : []));
    return [...stored.filter(({ id }) => !waiting.has(id)), ...held];
  }

  /** Reading sees these at once. Resolves when they are stored, or are known to be in memory alone. */
  async write(writes: readonly Write[]): Promise<void> {
    const known = writes.some(({ id }) => this.unsaved.has(id)) ? undefined : this.recent;
    this.forget(writes.map(({ id }) => id));
    for (const write of writes) this.unsaved.set(write.id, write);
    const stored = await this.commit(writes, known);
    if (stored && state.peek() !== "ok" && writes.some(({ game }) => !game)) await this.retry();
  }

  /** Keeps summaries with the games that have not changed since they were made. */
  async keep(summaries: readonly { of: GameEntry; summary: Summary }[]): Promise<void> {
    try {
      const { store, done } = (await database()).transaction("games", "readwrite");
      const keepOne = async ({ of, summary }: (typeof summaries)[number]) => {
        const entry = await store.get(of.id);
        if (entry?.updatedAt === of.updatedAt) await store.put({ ...entry, summary });
      };
      await Promise.all([...summaries.map(keepOne), done]);
    } catch {
      // They are made again for the next list.
    }
  }

  /** For games that have changed in the database. */
  forget(ids: readonly string[]): void {
    if (this.recent && ids.includes(this.recent.game.id)) this.recent = undefined;
  }

  /** Whether something would be lost with this tab. */
  get atRisk(): boolean {
    return state.peek() !== "ok" && [...this.unsaved.values()].some(({ game }) => game);
  }

  /** `known` is what the database holds of one game, whose record is then written only if it has changed. */
  private async commit(writes: readonly Write[], known?: Vault["recent"]): Promise<boolean> {
    const written = await this.attempt(async (opened) => {
      const transaction = opened.transaction(STORES, "readwrite");
      const [games, records] = [transaction.objectStore("games"), transaction.objectStore("records")];
      const blind = writes.filter(({ id }) => this.unread.has(id));
      const rescues = blind.length === 0 ? [] : await rescue(blind, transaction);
      const same = known?.in === opened ? known.game : undefined;
      const requests = [...rescues, ...writes].flatMap(({ id, game }): Promise<unknown>[] => {
        if (!game) return [games.delete(id), records.delete(id)];
        const unchanged = same?.id === id && same.record === game.record;
        return [games.put(entryOf(game)), ...(unchanged ? [] : [records.put(game.record, id)])];
      });
      transaction.commit();
      const outcomes = await Promise.allSettled([...requests, transaction.done]);
      const failed = outcomes.find((outcome) => outcome.status === "rejected");
      // Only the transaction knows the cause: its requests say that they were aborted.
      if (failed) throw transaction.error ?? failed.reason;
      return opened;
    });
    if (!written) return false;
    for (const write of writes) {
      this.unread.delete(write.id);
      if (this.unsaved.get(write.id) !== write) continue;
      this.unsaved.delete(write.id);
      if (write.game && writes.length === 1) this.recent = { game: write.game, in: written };
    }
    if (this.unsaved.size === 0) state.value = "ok";
    askToPersist();
    this.onStored(writes.map(({ id }) => id));
    return true;
  }

  /** Undefined if the browser refuses. */
  private async attempt<Result>(use: (opened: Database) => Promise<Result>): Promise<Result | undefined> {
    try {
      return await use(await database());
    } catch (error) {
      state.value = faultOf(error);
      this.retrying ??= setTimeout(() => void this.retry(), RETRY_MS);
      return undefined;
    }
  }

  /** Removals go first, since they make room, and then the smallest games. */
  private async retry(): Promise<void> {
    clearTimeout(this.retrying);
    this.retrying = undefined;
    const size = ({ game }: Write) => game?.record.length ?? 0;
    const waiting = [...this.unsaved.values()].sort((one, other) => size(one) - size(other));
    for (let count = 1; waiting.length > 0; count = Math.min(count * 2, RETRIED_AT_ONCE)) {
      const due = waiting.splice(0, count).filter((write) => this.unsaved.get(write.id) === write);
      if (due.length > 0 && !(await this.commit(due))) return;
    }
    if ((await this.attempt(async () => true)) && this.unsaved.size === 0) state.value = "ok";
  }
}

/** Gives new ids to the stored games that these writes would destroy. */
async function rescue(
  writes: readonly Write[],
  transaction: IDBPTransaction<Schema, typeof STORES, "readwrite">,
): Promise<Write[]> {
  const [games, records] = [transaction.objectStore("games"), transaction.objectStore("records")];
  const copies = writes.map(async ({ id, game }): Promise<Write[]> => {
    const [entry, record] = await Promise.all([games.get(id), records.get(id)]);
    if (!entry || record === undefined || record === game?.record) return [];
    const copy = { ...entry, record, id: newId() };
    return [{ id: copy.id, game: copy }];
  });
  return (await Promise.all(copies)).flat();
}
