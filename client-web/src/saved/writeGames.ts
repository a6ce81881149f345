import { gameWriter } from "../core/files";
import type { ExportCheck, FileFormat, FileLoss, Unwritable } from "../wire/generated";
import type { SavedGame } from "./game";
import { pacer } from "./pace";

export interface WrittenGames {
  text: string;
  check: ExportCheck;
  /** The games that this release cannot read. */
  unreadable: number;
}

/** A file of the games, and what it lacks of them. Throws a `CoreError`. */
export async function writeGames(games: readonly SavedGame[], format: FileFormat): Promise<WrittenGames> {
  const writer = await gameWriter(format);
  const pause = pacer();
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
    await pause();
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
