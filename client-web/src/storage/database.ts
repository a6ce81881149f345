/** The browser's database, for what is too large for `stored`, or is no JSON. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { GameEntry } from "../saved/game";
import type { OwnKey } from "../signing/seal";
import { KEY_PREFIX } from "./keyPrefix";

export const DATABASE_NAME = `${KEY_PREFIX}library`;

/** A value may gain fields, which an earlier release keeps. A field keeps its name and meaning. */
export interface Schema extends DBSchema {
  games: { key: string; value: GameEntry };
  /** Apart from `games`, so that a list reads none of them. */
  records: { key: string; value: string };
  keys: { key: "own"; value: OwnKey };
}

export type Database = IDBPDatabase<Schema>;

/** The browser has no room left for the site, or will not store for it at all. */
export type StorageFault = "full" | "disabled";

let opening: Promise<Database> | undefined;
let askedToPersist = false;

/** Rejects if the browser refuses. The next call then asks again. */
export function database(): Promise<Database> {
  opening ??= open().catch((error: unknown) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

export function faultOf(error: unknown): StorageFault {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "disabled";
}

/** Asks the browser not to clear the site when the disk runs low. Firefox would put that question to its user. */
export function askToPersist(): void {
  if (askedToPersist || navigator.userAgent.includes("Firefox/")) return;
  askedToPersist = true;
  // Plain http has no navigator.storage.
  navigator.storage?.persist?.().catch(() => undefined);
}

/** With no version named, this also opens a database that a later release has added to. */
async function open(): Promise<Database> {
  const forget = () => {
    opening = undefined;
  };
  const opened: Database = await openDB<Schema>(DATABASE_NAME, undefined, {
    upgrade(fresh) {
      fresh.createObjectStore("games", { keyPath: "id" });
      fresh.createObjectStore("records");
      fresh.createObjectStore("keys");
    },
    blocking() {
      opened.close();
      forget();
    },
    terminated: forget,
  });
  return opened;
}
