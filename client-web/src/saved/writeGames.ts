import { gameWriter } from "../core/files";
import type { ExportCheck, FileFormat, FileLoss, Unwritable } from "../wire/generated";
import type { SavedGame } from "./game";
import { pacer } from "./pace";
import type { Count } from "./Working";

export interface WrittenGames {
  text: string;
  check: ExportCheck;
  /** The games that this release cannot read. */
  unreadable: number;
}

/** A file of the games, and what it lacks of them. Undefined if it is stopped. Throws a `CoreError`. */
export async function writeGames(
  games: readonly SavedGame[],
  format: FileFormat,
  stop: AbortSignal,
  show: (count: Count) => void,
): Promise<WrittenGames | undefined> {
  const writer = await gameWriter(format);
  let done = 0;
  const pause = pacer(() => show({ done, total: games.length }));
  const texts: string[] = [];
  const losses = new Map<FileLoss, number>();
  const leftOut = new Map<Unwritable, number>();
  let unreadable = 0;
  for (const game of games) {
    const wrote = writer.game(game);
    if ("text" in wrote) {
      texts.push(wrote.text);
      for (const loss of wrote.losses) count(losses, loss);
    } else if ("unwritable" in wrote) count(leftOut, wrote.unwritable);
    else unreadable++;
    done++;
    await pause();
    if (stop.aborted) return void writer.end();
  }
  return {
    text: writer.begin + texts.join("") + writer.end(),
    check: { complete: true, written: texts.length, losses: [...losses], left_out: [...leftOut] },
    unreadable,
  };
}

function count<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
