/** What a page and the engine's workers say to each other. */

import type {
  AssumedRules,
  EngineReport,
  EngineRequest,
  EngineUnable,
  Explanation,
  Impasse,
  Influence,
  Point,
  Side,
  SolverVerdict,
} from "../wire/generated";
import type { Action } from "../wire/messages";

/** A game at one moment: after some steps of a record, or after the events of a table. All text is JSON. */
export type Situation =
  { game: string; steps: string; rules: AssumedRules; done: boolean } | { setup: string; events: string };

export type Task =
  | { kind: "search"; request: Partial<EngineRequest>; ms: number }
  | { kind: "solve"; ms: number }
  | { kind: "explain" }
  | { kind: "influence" }
  | { kind: "dead"; seed: number }
  | { kind: "count"; side: Side; seed: number };

export interface Answers {
  search: EngineReport;
  solve: SolverVerdict;
  explain: Explanation;
  influence: Influence | null;
  dead: Point[];
  count: Action | null;
}

/** Why there is nothing to think about. */
export type Obstacle = Impasse | { cause: EngineUnable };

export type ToWorker =
  | { type: "open"; module: WebAssembly.Module; hashMb: number }
  /** It takes the place of any task in hand. */
  | { type: "start"; id: number; situation: Situation; task: Task }
  /** "stop" asks for the answer as it stands, and "drop" for none. */
  | { type: "stop" | "drop"; id: number };

/** An answer is JSON. */
export type FromWorker =
  | { type: "ready" }
  | { type: "progress" | "done"; id: number; answer: string }
  | { type: "obstacle"; id: number; obstacle: string }
  | { type: "crashed" };
