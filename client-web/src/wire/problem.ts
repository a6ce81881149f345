import type { Code, Limit, Refusal } from "./generated";

/** Why something failed: the server's code, or no answer from the server at all. */
export type Cause = Code | "unreachable";

/** A cause, with the limit that was reached if the server names one. */
export type Problem = Cause | { code: Code; limit: Limit };

export function causeOf(problem: Problem): Cause {
  return typeof problem === "string" ? problem : problem.code;
}

/** What an answer that is not a success says. It may be a proxy's, and say nothing. */
export function problemIn(refusal: Partial<Refusal> | null, unexplained: Cause = "unreachable"): Problem {
  const { code, limit } = refusal ?? {};
  return code && limit ? { code, limit } : (code ?? unexplained);
}
