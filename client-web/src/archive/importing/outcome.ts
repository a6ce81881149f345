/** What became of each file of an import, and of them all together. */

import type { FileRules, GameCard, ImportReport, RecordNote } from "../../wire/generated";
import type { Problem } from "../../wire/http";
import { FILE_RULES } from "../notes";

export interface Source {
  /** Null for pasted text. */
  name: string | null;
  content: Blob;
}

export interface Outcome {
  source: Source;
  /** Null if the server did not read the file. */
  report: ImportReport | null;
  /** Why the file, or the rest of it, was not stored. */
  problem: Problem | null;
}

export function total(
  outcomes: readonly Outcome[],
  count: "added" | "known" | "replaced" | "failed" | "breaching",
): number {
  return outcomes.reduce((sum, { report }) => sum + (report?.[count] ?? 0), 0);
}

/** Whether a dry run found anything to store. */
export function brings(outcome: Outcome): boolean {
  return total([outcome], "added") + total([outcome], "replaced") > 0;
}

/** The game that a file with something to store was taken to be of, if it did not say. */
export function assumedRules(outcome: Outcome): FileRules | undefined {
  const notes = brings(outcome) ? (outcome.report?.notes ?? []) : [];
  const assumed = notes.flatMap(({ note }) => (note.kind === "assumed_rules" ? [note.rules] : []));
  return FILE_RULES.find((rules) => rules === assumed[0]);
}

export function cardsOf(outcomes: readonly Outcome[]): GameCard[] {
  const cards = outcomes.flatMap(({ report }) => report?.games ?? []);
  return [...new Map(cards.map((card) => [card.id, card])).values()];
}

/** Each different note, with the files that have it and its count of games. */
export function notesOf(
  outcomes: readonly Outcome[],
): { note: RecordNote; games: number; sources: Source[] }[] {
  const notes = new Map<string, ReturnType<typeof notesOf>[number]>();
  for (const { source, report } of outcomes) {
    for (const { note, games } of report?.notes ?? []) {
      const key = JSON.stringify(note);
      const before = notes.get(key) ?? { games: 0, sources: [] };
      notes.set(key, { note, games: before.games + games, sources: [...before.sources, source] });
    }
  }
  return [...notes.values()];
}

/** The one game of an import that has nothing else to tell. `told` is what the reader has already been asked about. */
export function soleGame(outcomes: readonly Outcome[], told: boolean): GameCard | undefined {
  const [{ report, problem } = { report: null, problem: null }, ...others] = outcomes;
  if (!report || problem || others.length > 0) return undefined;
  const untold = report.notes.some(({ note }) => !(told && note.kind === "assumed_rules"));
  const plain = report.added === 1 && report.known + report.replaced + report.failed + report.breaching === 0;
  return plain && !untold ? report.games[0] : undefined;
}
