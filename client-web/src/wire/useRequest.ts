import { useSignal } from "@preact/signals";
import { type Problem, problemOf } from "./http";

interface RequestState {
  busy: boolean;
  problem: Problem | null;
  /** Does nothing while an earlier call is still running, so a double press counts once. */
  run(call: () => Promise<unknown>): Promise<void>;
}

/** The progress and failure of a request that a button makes. */
export function useRequest(): RequestState {
  const busy = useSignal(false);
  const problem = useSignal<Problem | null>(null);
  return {
    busy: busy.value,
    problem: problem.value,
    async run(call) {
      if (busy.peek()) return;
      busy.value = true;
      problem.value = null;
      try {
        await call();
      } catch (error) {
        problem.value = problemOf(error);
      } finally {
        busy.value = false;
      }
    },
  };
}
