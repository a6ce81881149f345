/** The games that are saved in this browser. No call fails: `storageState` says when they are only in memory. */

import { DATABASE_NAME } from "../storage/database";
import { type GameEntry, type GameFields, revised, type SavedGame, type Summary } from "./game";
import { Vault, type Write } from "./vault";

export { type GameEntry, type GameFields, newGame, newId, type SavedGame } from "./game";
export { storageState } from "./vault";

/** `here` is the page that has the game open. `elsewhere` is another tab, the list of games, or an import. */
export type Origin = "here" | "elsewhere";

type Watcher = (ids: readonly string[], by: Origin) => void;

/** The page waits while a batch is handed to the database. */
const BATCH = 200;

const watchers = new Set<Watcher>();
const otherTabs = new BroadcastChannel(DATABASE_NAME);
const vault = new Vault((ids) => otherTabs.postMessage(ids));
let queue: Promise<unknown> = Promise.resolve();

export const library = {
  async get(id: string): Promise<SavedGame | undefined> {
    return (await inTurn(() => vault.read([id])))[0];
  },

  /** Those of them that there are. */
  async getAll(ids: readonly string[]): Promise<SavedGame[]> {
    const games = await inTurn(async () => {
      const read: (SavedGame | undefined)[] = [];
      while (read.length < ids.length)
        read.push(...(await vault.read(ids.slice(read.length, read.length + BATCH))));
      return read;
    });
    return games.filter((game) => game !== undefined);
  },

  /** The latest change first. */
  async list(): Promise<GameEntry[]> {
    const entries = await inTurn(() => vault.entries());
    return entries.sort((one, other) => other.updatedAt - one.updatedAt);
  },

  /** Stores a whole game, with its times as they are. */
  put(game: SavedGame): Promise<void> {
    return write("here", async () => [{ id: game.id, game: revised(undefined, game) }]);
  },

  /** Stores whole games that were brought in or brought back, with any summaries that they have. */
  async putAll(games: readonly SavedGame[], onStored?: (count: number) => void): Promise<void> {
    for (let done = 0; done < games.length; done += BATCH) {
      onStored?.(done);
      const writes = games.slice(done, done + BATCH).map((game) => ({ id: game.id, game }));
      await (await inTurn(async () => ({ stored: vault.write(writes) }))).stored;
    }
    tell(
      games.map(({ id }) => id),
      "elsewhere",
    );
  },

  /** Stores what `revise` makes of the game as it is now. It is called once, and undefined changes nothing. */
  update(id: string, revise: (stored: SavedGame | undefined) => SavedGame | undefined): Promise<void> {
    return updateAll([id], revise, "here");
  },

  /** Changes some fields of a game, if there is one, and leaves the rest as anyone else has set them. */
  change(id: string, fields: GameFields): Promise<void> {
    return updateAll([id], (stored) => stored && { ...stored, ...fields }, "here");
  },

  /** Names games, or moves them to a group. */
  label(ids: readonly string[], fields: Pick<GameFields, "name" | "group">): Promise<void> {
    return updateAll(ids, (stored) => stored && { ...stored, ...fields }, "elsewhere");
  },

  remove(ids: readonly string[]): Promise<void> {
    return write("elsewhere", async () => ids.map((id) => ({ id, game: undefined })));
  },

  keepSummaries(summaries: readonly { of: GameEntry; summary: Summary }[]): Promise<void> {
    return vault.keep(summaries);
  },

  /** Returns the way to stop. */
  watch(watcher: Watcher): () => void {
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  },
};

/** Each call sees what the calls before it have done, without waiting for the disk. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

function updateAll(
  ids: readonly string[],
  revise: (stored: SavedGame | undefined) => SavedGame | undefined,
  by: Origin,
): Promise<void> {
  return write(by, async () =>
    (await vault.read(ids)).flatMap((before) => {
      const after = revise(before);
      return after && after !== before ? [{ id: after.id, game: revised(before, after) }] : [];
    }),
  );
}

async function write(by: Origin, prepare: () => Promise<Write[]>): Promise<void> {
  const { ids, stored } = await inTurn(async () => {
    const writes = await prepare();
    return { ids: writes.map(({ id }) => id), stored: writes.length > 0 && vault.write(writes) };
  });
  tell(ids, by);
  await stored;
}

function tell(ids: readonly string[], by: Origin): void {
  if (ids.length > 0) for (const watcher of watchers) watcher(ids, by);
}

otherTabs.addEventListener("message", ({ data: ids }: MessageEvent<string[]>) => {
  void inTurn(async () => vault.forget(ids)).then(() => tell(ids, "elsewhere"));
});
addEventListener("beforeunload", (event) => vault.atRisk && event.preventDefault());
