/** Fetches and compiles the engine, once, when it is first used. */

import type { CoreProblem } from "../core/load";
import type { Obstacle } from "./protocol";
import type { EngineCore } from "./raw";

export type EngineProblem = CoreProblem | "crashed";

/** The engine cannot run, or has nothing to think about. */
export class EngineError extends Error {
  constructor(readonly reason: EngineProblem | Obstacle) {
    super(JSON.stringify(reason));
  }
}

export interface LoadedEngine {
  /** For the workers, which then fetch and compile nothing. */
  module: WebAssembly.Module;
  /** The page's own instance, for work that takes no search. */
  core: EngineCore;
}

/** They are globs, because a build whose Rust has no WebAssembly target lacks the files. */
const [importGlue] = Object.values(import.meta.glob<EngineCore>("../../core/core_engine.js"));
const [address] = Object.values(
  import.meta.glob<string>("../../core/core_engine_bg.wasm", {
    query: "?url",
    import: "default",
    eager: true,
  }),
);

/** A module with nothing but the type of a function that gives a vector. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

let loading: Promise<LoadedEngine> | undefined;

/** Throws an `EngineError`. */
export function loadEngine(): Promise<LoadedEngine> {
  loading ??= fetchEngine().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Null for a task that was cancelled. Anything that is not the engine's is thrown again. */
export function reasonOf(error: unknown): EngineProblem | Obstacle | null {
  if (error instanceof EngineError) return error.reason;
  if (error instanceof DOMException && error.name === "AbortError") return null;
  throw error;
}

async function fetchEngine(): Promise<LoadedEngine> {
  if (!importGlue || !address) throw new EngineError("not_built");
  if (typeof WebAssembly === "undefined" || !WebAssembly.validate(SIMD_PROBE))
    throw new EngineError("unsupported");
  try {
    // Not streamed, since some file servers give it the wrong type.
    const compiling = fetch(address).then(async (file) => WebAssembly.compile(await file.arrayBuffer()));
    const [core, module] = await Promise.all([importGlue(), compiling]);
    await core.default({ module_or_path: module });
    return { module, core };
  } catch {
    throw new EngineError("unreachable");
  }
}
