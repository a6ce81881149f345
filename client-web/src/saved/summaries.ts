import { summarise } from "../core/files";
import { type GameEntry, library, type SavedGame } from "./library";
import { pacer } from "./pace";

/** The games, each with its summary unless this release cannot read it. Throws a `CoreError`. */
export async function summarised(games: readonly SavedGame[]): Promise<SavedGame[]> {
  const pause = pacer();
  const whole: SavedGame[] = [];
  for (const game of games) {
    whole.push(game.summary ? game : { ...game, summary: await summarise(game.record) });
    await pause();
  }
  return whole;
}

/** The library's list, with the summaries that it lacked made and kept. Throws a `CoreError`. */
export async function listSummarised(): Promise<GameEntry[]> {
  const entries = await library.list();
  const lacking = entries.filter(({ summary }) => !summary).map(({ id }) => id);
  const made = await summarised(await library.getAll(lacking));
  const summaries = made.flatMap((of) => (of.summary ? [{ of, summary: of.summary }] : []));
  if (summaries.length > 0) void library.keepSummaries(summaries);
  const byId = new Map(summaries.map(({ of, summary }) => [of.id, summary]));
  return entries.map((entry) => (entry.summary ? entry : { ...entry, summary: byId.get(entry.id) }));
}
