/** An import goes through every file twice: a dry run, so that no wrong guess is stored, then in earnest. */

import { signal } from "@preact/signals";
import type { FileRules, ImportQuery } from "../../wire/generated";
import { problemOf } from "../../wire/http";
import { gamesChanged } from "../list/changes";
import { assumedRules, brings, type Outcome, type Source } from "./outcome";
import { upload } from "./upload";
import { MOST_FILES } from "./useIncoming";

export type Terms = Pick<ImportQuery, "rules" | "group">;

export interface Progress {
  storing: boolean;
  source: Source;
  /** From 1. */
  number: number;
  count: number;
  /** Of this file, from 0 to 1. */
  sent: number;
  /** Of all of them, from 0 to 1. */
  share: number;
}

export type Stage =
  | { step: "choosing"; tooMany?: boolean }
  | { step: "working"; progress: Progress }
  | { step: "asking"; outcomes: Outcome[] }
  | { step: "done"; outcomes: Outcome[]; asked: boolean; stopped: boolean };

/** Null while no import is open. It outlives a screen, so that Back from a game finds the report. */
export const stage = signal<Stage | null>(null);

/** What the first step's options say. They last until the import is closed. */
export const terms = signal<Terms>({});

let running = new AbortController();

export function openImport(): void {
  stage.value = { step: "choosing" };
}

export function closeImport(): void {
  stage.value = null;
  terms.value = {};
  running.abort();
}

/** Closes what an earlier screen left open, unless it is still at work. */
export function forgetImport(): void {
  if (stage.peek()?.step !== "working") closeImport();
}

/** Closes it, unless games are being stored: that ends, with a report of how far it came. */
export function stopImport(): void {
  const now = stage.peek();
  if (now?.step === "working" && now.progress.storing) running.abort();
  else closeImport();
}

export async function importSources(sources: readonly Source[]): Promise<void> {
  if (sources.length === 0 || stage.peek()?.step === "working") return;
  if (sources.length > MOST_FILES) {
    stage.value = { step: "choosing", tooMany: true };
    return;
  }
  const call = begin();
  const outcomes = await sendAll(sources, call.signal, () => ({ dry_run: true }));
  if (call.signal.aborted) return;
  if (outcomes.some(assumedRules)) stage.value = { step: "asking", outcomes };
  else await store(outcomes, null);
}

/** Stores what a dry run found. `corrections` has the right game for each wrong assumption. */
export async function store(
  tried: readonly Outcome[],
  corrections: Partial<Record<FileRules, FileRules>> | null,
): Promise<void> {
  const call = begin();
  const due = new Map(tried.filter(brings).map((outcome) => [outcome.source, assumedRules(outcome)]));
  const stored = await sendAll([...due.keys()], call.signal, (source) => {
    const assumed = due.get(source);
    const right = assumed && corrections?.[assumed];
    return right && right !== assumed ? { rules: right } : {};
  });
  if (due.size > 0) gamesChanged();
  if (call !== running || stage.peek() === null) return;
  const outcomes = tried.flatMap((dry) =>
    due.has(dry.source) ? stored.filter(({ source }) => source === dry.source) : dry,
  );
  stage.value = { step: "done", outcomes, asked: corrections !== null, stopped: call.signal.aborted };
}

function begin(): AbortController {
  running = new AbortController();
  return running;
}

/** Gives the outcomes of as many as were answered before `signal` ended it. */
async function sendAll(
  sources: readonly Source[],
  signal: AbortSignal,
  queryOf: (source: Source) => ImportQuery,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const allBytes = sources.reduce((sum, { content }) => sum + content.size, 0) || 1;
  let doneBytes = 0;
  for (const source of sources) {
    const query = { name: source.name ?? undefined, ...terms.peek(), ...queryOf(source) };
    const onSent = (sent: number) => {
      if (signal.aborted) return;
      const share = (doneBytes + sent * source.content.size) / allBytes;
      const place = { source, number: outcomes.length + 1, count: sources.length };
      stage.value = { step: "working", progress: { storing: !query.dry_run, ...place, sent, share } };
    };
    onSent(0);
    try {
      const report = await upload(source.content, query, signal, onSent);
      outcomes.push({ source, report, problem: report.stopped?.code ?? null });
    } catch (error) {
      if (signal.aborted) break;
      outcomes.push({ source, report: null, problem: problemOf(error) });
    }
    doneBytes += source.content.size;
  }
  return outcomes;
}
