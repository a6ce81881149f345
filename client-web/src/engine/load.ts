/** Fetches and compiles the engine, once, when it is first used. */

import { CoreError, type CoreProblem, loader } from "../core/load";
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

const [address = ""] = Object.values(
  import.meta.glob<string>("../../core/core_engine_bg.wasm", {
    query: "?url",
    import: "default",
    eager: true,
  }),
);

/** A module with nothing but the type of a function that gives a vector. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

/** Throws a `CoreError`. */
export const loadEngine = loader(import.meta.glob<EngineCore>("../../core/core_engine.js"), startEngine);

/** Null for a task that was cancelled. Anything that is not the engine's is thrown again. */
export function reasonOf(error: unknown): EngineProblem | Obstacle | null {
  if (error instanceof EngineError) return error.reason;
  if (error instanceof CoreError) return error.problem;
  if (error instanceof DOMException && error.name === "AbortError") return null;
  throw error;
}

async function startEngine(importGlue: () => Promise<EngineCore>): Promise<LoadedEngine> {
  if (!WebAssembly.validate(SIMD_PROBE)) throw new CoreError("unsupported");
  // Not streamed, since some file servers give it the wrong type.
  const compiling = fetch(address).then(async (file) => WebAssembly.compile(await file.arrayBuffer()));
  // After the probe, what does not compile is an error page, and no fault of the browser.
  const [core, module] = await Promise.all([importGlue(), compiling]).catch(() => {
    throw new CoreError("unreachable");
  });
  await core.default({ module_or_path: module });
  return { module, core };
}
