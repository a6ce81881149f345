/** `crates/wasm`'s engine. All text is JSON, and so is what it throws where there is nothing to think about. */

export interface RawSituation {
  explain(): string;
  influence(): string;
  dead_groups(seed: number): string;
  count_action(side: number, seed: number): string;
  free(): void;
}

/** A search or a solver. */
export interface RawThought {
  /** Until a time by `performance.now()`. Says whether it has finished. */
  work(until: number): boolean;
  report(): string;
  free(): void;
}

export interface RawEngine extends RawThought {
  begin(at: RawSituation, request: string): void;
}

export interface EngineCore {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  Situation: {
    of_line(game: string, steps: string, rules: string, done: boolean): RawSituation;
    of_table(setup: string, events: string): RawSituation;
  };
  Engine: new (hashMb: number) => RawEngine;
  Solver: new (at: RawSituation) => RawThought;
  merge(shares: string, candidates: number): string;
  review(readings: string, sides: number): string;
}
