import type { CheckedSetup, CheckSetup, Scatter, SetupError } from "../wire/generated";
import type { Problem } from "../wire/problem";

/** Why a set-up would not be taken, or that nobody could be asked. */
export interface Objection {
  code: Problem;
  problem?: SetupError | undefined;
}

/** Says whether a set-up can be played: the server or the core, which run the same code. A refusal is an ordinary answer. */
export interface SetupJudge {
  check(terms: CheckSetup): Promise<CheckedSetup | Objection>;
  scatter(wanted: Scatter): Promise<CheckedSetup | Objection>;
}
