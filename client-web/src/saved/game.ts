/** What is kept of a game that is saved in the browser. */

import { randomHex } from "../storage/randomHex";
import type { GameCard, GameKind, NodeId, RecordInfo } from "../wire/generated";

/** What the core says of a record, for lists. */
export interface Summary {
  game: GameKind;
  info: RecordInfo;
  outline: Pick<GameCard, "moves" | "nodes" | "commented" | "stones" | "last" | "winning" | "chart">;
  /** Whether Gomoku Board's format holds all of it. */
  plain: boolean;
}

/** A saved game without its record. */
export interface GameEntry {
  /** Up to 64 ASCII letters, digits, `-` and `_`. */
  id: string;
  /** Empty if it has none, as is `group`. */
  name: string;
  group: string;
  createdAt: number;
  /** When the record, the name or the group last changed. */
  updatedAt: number;
  shown: NodeId;
  /** At each fork, the child that was last visited. */
  visited: NodeId[];
  /** What a page needs besides to go on with it. It belongs to this browser, and is never exported. */
  resume?: Record<string, unknown>;
  /** Absent from a change of the record until the next list. */
  summary?: Summary;
  /** The tab that last changed the record, and the `updatedAt` of the game as that tab took it over. */
  editor?: { tab: string; from: number };
}

export interface SavedGame extends GameEntry {
  /** In Tengen's JSON. */
  record: string;
}

export type GameFields = Partial<
  Pick<SavedGame, "name" | "group" | "record" | "shown" | "visited" | "resume">
>;

export function newId(): string {
  return randomHex(10);
}

const THIS_TAB = newId();

/** A game that has yet to be stored. */
export function newGame(record: string, fields: GameFields = {}): SavedGame {
  const now = Date.now();
  const blank = { name: "", group: "", shown: 0, visited: [] };
  return { id: newId(), createdAt: now, updatedAt: now, ...blank, record, ...fields };
}

/** `after`, with its time and its summary put right. The time rises even if the clock was set back. */
export function revised(before: SavedGame | undefined, after: SavedGame): SavedGame {
  const summary = before?.record === after.record ? before.summary : undefined;
  if (!before) return { ...after, summary };
  const changed = (["record", "name", "group"] as const).some((field) => before[field] !== after[field]);
  const updatedAt = changed ? Math.max(Date.now(), before.updatedAt + 1) : before.updatedAt;
  const takenOver = before.record !== after.record && before.editor?.tab !== THIS_TAB;
  const editor = takenOver ? { tab: THIS_TAB, from: before.updatedAt } : before.editor;
  return { ...after, summary, updatedAt, editor };
}

/** Whether another tab wrote this without having seen what this one made of the game of that `updatedAt`. */
export function crosses({ editor }: GameEntry, changedFrom: number): boolean {
  return editor !== undefined && editor.tab !== THIS_TAB && editor.from <= changedFrom;
}

export function entryOf({ record: _, ...entry }: SavedGame): GameEntry {
  return entry;
}
