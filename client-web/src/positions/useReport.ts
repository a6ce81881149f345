import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { PositionReport } from "../wire/generated";
import { type Problem, problemOf } from "../wire/http";
import { ask } from "./api";

/** How often the question is put again while the index is behind. */
const BEHIND_RETRY_MS = 2000;

export interface Findings {
  /** The latest answer. It stays on the page until the next comes, so that nothing jumps. */
  report: PositionReport | null;
  /** Whether `report` answers the present question. */
  current: boolean;
  problem: Problem | null;
  loadingMore: boolean;
  retry(): void;
  more(): void;
}

/** Keeps the answer to a question, and adds further pages of its games on request. */
export function useReport(question: string): Findings {
  const answered = useSignal<{ question: string; report: PositionReport } | null>(null);
  const problem = useSignal<Problem | null>(null);
  const loadingMore = useSignal(false);
  const latest = useRef(0);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);

  function forget(): number {
    clearTimeout(timer.current);
    return ++latest.current;
  }

  async function load(before?: PositionReport): Promise<void> {
    const turn = forget();
    problem.value = null;
    loadingMore.value = before !== undefined;
    try {
      const page = await ask(question, before?.next ?? undefined);
      if (turn !== latest.current) return;
      answered.value = { question, report: { ...page, games: [...(before?.games ?? []), ...page.games] } };
      if (page.behind && !before) timer.current = setTimeout(load, BEHIND_RETRY_MS);
    } catch (error) {
      if (turn !== latest.current) return;
      problem.value = problemOf(error);
    }
    loadingMore.value = false;
  }

  useEffect(() => {
    void load();
    return () => void forget();
  }, [question]);

  const report = answered.value?.report ?? null;
  const current = answered.value?.question === question;
  return {
    report,
    current,
    problem: problem.value,
    loadingMore: loadingMore.value,
    retry: () => void load(current && report?.next ? report : undefined),
    more: () => void (current && report && load(report)),
  };
}
