/** Brings one file's games into the library. */

import type { Outcome, Source } from "../../archive/importing/outcome";
import { type ReadGame, readGames } from "../../core/files";
import { findKeysIn, type NamedKey } from "../../signing/publicKeys";
import { readAsUtf8 } from "../../ui/readFile";
import type { FileFault, FileFaultKind, ImportReport, NoteCount } from "../../wire/generated";
import { library, type SavedGame } from "../library";
import { pacer } from "../pace";
import { type Change, extend } from "../reversal";
import { summarised } from "../summaries";
import type { Count } from "../Working";
import { merge } from "./merge";

/** A file is held in memory whole, with its games, until all of it has been checked. */
const MAX_FILE_BYTES = 128 << 20;

export interface Imported extends Outcome {
  report: ImportReport;
  /** The count of games by the key that signed them. Null stands for no signature. */
  signers: Map<string | null, number>;
  kept: number;
  /** The earlier versions that its games have replaced. */
  dropped: SavedGame[];
  /** The id of its first game. */
  first: string | undefined;
  /** What it holds, if it is a file of keys. */
  keys: NamedKey[];
}

interface Contents {
  games: ReadGame[];
  faults: FileFault[];
}

/**
 * Stores nothing of a file that is stopped, or in which a signature fails, and adds to `change` what it does
 * store. A count has a total once the file has been read. Throws a `CoreError`.
 */
export async function importFile(
  source: Source,
  stop: AbortSignal,
  change: Change,
  show: (count: Count) => void,
): Promise<Imported | undefined> {
  const keys = (await findKeysIn(source.content))?.keys ?? [];
  const { games, faults } =
    keys.length > 0 ? { games: [], faults: [] } : await read(source, stop, (done) => show({ done }));
  if (stop.aborted) return undefined;
  const saved = await summarised(await library.getAll(games.map(({ label }) => label.id)));
  const { games: arrived, kept, dropped, ...counts } = merge(saved, games, Date.now());
  extend(change, saved, arrived);
  await library.putAll(arrived, (done) => show({ done, total: arrived.length }));

  const signers: Imported["signers"] = new Map();
  for (const { notes } of games) {
    const key = notes.find((note) => note.kind === "signed")?.key ?? null;
    signers.set(key, (signers.get(key) ?? 0) + 1);
  }
  const breaches = games.flatMap(({ number, breach }): ImportReport["breaches"] =>
    breach ? [[number, breach]] : [],
  );
  const report: ImportReport = {
    ...counts,
    failed: faults.length,
    faults,
    breaching: breaches.length,
    breaches,
    notes: countNotes(games),
    games: [],
    stopped: null,
  };
  return { source, report, problem: null, signers, kept, dropped, first: games[0]?.label.id, keys };
}

async function read(
  { name, content }: Source,
  stop: AbortSignal,
  onGames: (count: number) => void,
): Promise<Contents> {
  const refuse = (kind: FileFaultKind, message = "") => ({
    games: [],
    faults: [{ file: name, game: null, place: null, kind, message }],
  });
  if (content.size > MAX_FILE_BYTES) return refuse("too_large", `> ${MAX_FILE_BYTES >> 20} MiB`);
  const bytes = await readAsUtf8(content).catch(() => undefined);
  if (!bytes) return refuse("unreadable");

  const contents: Contents = { games: [], faults: [] };
  const pause = pacer(() => onGames(contents.games.length));
  const title = name?.replace(/^.*\/|\.\w+$/g, "") ?? "";
  for await (const found of readGames(bytes, name ?? "", title)) {
    if (!("fault" in found)) contents.games.push(found);
    else if (found.fault.kind === "bad_signature") return refuse("bad_signature");
    else contents.faults.push(found.fault);
    await pause();
    if (stop.aborted) break;
  }
  return contents;
}

function countNotes(games: readonly ReadGame[]): NoteCount[] {
  const counts = new Map<string, NoteCount>();
  for (const note of games.flatMap(({ notes }) => notes.filter(({ kind }) => kind !== "signed"))) {
    const key = JSON.stringify(note);
    counts.set(key, { note, games: (counts.get(key)?.games ?? 0) + 1 });
  }
  return [...counts.values()];
}
