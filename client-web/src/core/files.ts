/** Reads and writes files of games, with the same code as the server and the command line. */

import type { GameEntry, SavedGame, Summary } from "../saved/game";
import type { Breach, FileFault, FileFormat, FileLoss, RecordNote, Unwritable } from "../wire/generated";
import { loadStudyCore } from "./load";

/** What `crates/wasm/src/files.rs` exports. All text but a file's own is JSON. */
export interface RawFiles {
  GameReader: new (file: Uint8Array, name: string, title: string) => { take(): string; free(): void };
  GameWriter: new (
    format: string,
  ) => {
    begin(nowMs: number): string;
    game(label: string, record: string): string;
    end(): string;
    free(): void;
  };
  summarise(record: string): string;
}

export interface ReadGame {
  /** Its place in the file, from 1. */
  number: number;
  label: Pick<GameEntry, "id" | "name" | "group" | "shown" | "visited"> & {
    createdAt: number | null;
    updatedAt: number | null;
  };
  record: string;
  summary: Summary;
  /** What is known of this file. A note that the record brought along is not among them. */
  notes: RecordNote[];
  breach: Breach | null;
}

export type Wrote = { text: string; losses: FileLoss[] } | { unwritable: Unwritable } | { unreadable: true };

export interface GameWriter {
  begin: string;
  game(game: SavedGame): Wrote;
  /** It cannot be used afterwards. */
  end(): string;
}

/** Takes text as UTF-8, and names a game that nothing else does by `title`. Throws a `CoreError`. */
export async function* readGames(
  file: Uint8Array,
  name: string,
  title: string,
): AsyncGenerator<ReadGame | { fault: FileFault }> {
  const reader = new (await loadStudyCore()).GameReader(file, name, title);
  try {
    for (let found = JSON.parse(reader.take()); found; found = JSON.parse(reader.take())) yield found;
  } finally {
    reader.free();
  }
}

/** Throws a `CoreError`. */
export async function gameWriter(format: FileFormat): Promise<GameWriter> {
  const writer = new (await loadStudyCore()).GameWriter(format);
  return {
    begin: writer.begin(Date.now()),
    game({ id, name, group, createdAt, updatedAt, shown, visited, record }) {
      // A field's `maxLength` may cut a name through the middle of an emoji.
      const whole = (text: string) => text.replace(/\p{Surrogate}/gu, "\uFFFD");
      const label = { id, name: whole(name), group: whole(group), createdAt, updatedAt, shown, visited };
      try {
        return JSON.parse(writer.game(JSON.stringify(label), record));
      } catch {
        return { unreadable: true };
      }
    },
    end() {
      const end = writer.end();
      writer.free();
      return end;
    },
  };
}

/** Undefined for a record that this release cannot read. Throws a `CoreError`. */
export async function summarise(record: string): Promise<Summary | undefined> {
  const core = await loadStudyCore();
  try {
    return JSON.parse(core.summarise(record));
  } catch {
    return undefined;
  }
}
