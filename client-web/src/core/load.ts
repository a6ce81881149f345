/** Fetches a part of the Rust core, once, for the pages that need it. */

import type { RawFiles } from "./files";
import type { RawPeers } from "./peer";
import type { RawRooms } from "./room";
import type { RawSetups } from "./setups";

/** `crates/wasm`'s class. All that is not a number or a flag is JSON. */
export interface RawNotebook {
  header(): string;
  surface(): string;
  record(): string;
  scene(): string;
  go(node: number): boolean;
  visited(): string;
  revisit(nodes: string): void;
  edit(command: string): string;
  settle(): void;
  name_player(side: string, name: string): string;
  cost_of(game: string): string;
  rebuilt(game: string): string;
  for_audience(): string;
  stored(): string;
  looks_like(record: string): boolean;
  carry_over(before: string, after: string): string;
  outgoing(): string;
  waiting(): number;
  is_stored(node: number): boolean;
  bookmark(node: number): number;
  bookmarked(bookmark: number): number | undefined;
  digest(): string;
  welcome(record: string): void;
  update(edit: string, answers?: number): void;
  acknowledge(ticket: number): void;
  abandon(ticket: number): void;
  take_losses(): string;
  free(): void;
}

interface Half extends RawSetups {
  default(): Promise<unknown>;
}

/** The half for records and files. */
export interface StudyCore extends Half, RawFiles {
  Notebook: new (record: string, isGame: boolean) => RawNotebook;
}

/** The half for rooms with no server. */
export interface PlayCore extends Half, RawRooms, RawPeers {}

/** The server was built without the core, the browser has no WebAssembly, or the download failed. */
export type CoreProblem = "not_built" | "unsupported" | "unreachable";

export class CoreError extends Error {
  constructor(readonly problem: CoreProblem) {
    super(problem);
  }
}

/** Each throws a `CoreError`. They are globs, because a build whose Rust has no WebAssembly target lacks the files. */
export const loadStudyCore = loader(import.meta.glob<StudyCore>("../../core/core_study.js"), startHalf);
export const loadPlayCore = loader(import.meta.glob<PlayCore>("../../core/core_play.js"), startHalf);

/** Starts the module that a glob has found, once. After a failure, which is a `CoreError`, the next call tries again. */
export function loader<Glue, Started>(
  found: Record<string, () => Promise<Glue>>,
  start: (importGlue: () => Promise<Glue>) => Promise<Started>,
): () => Promise<Started> {
  const [importGlue] = Object.values(found);
  let loading: Promise<Started> | undefined;
  return async () => {
    if (!importGlue) throw new CoreError("not_built");
    if (typeof WebAssembly === "undefined") throw new CoreError("unsupported");
    loading ??= start(importGlue).catch((error: unknown) => {
      loading = undefined;
      if (error instanceof CoreError) throw error;
      throw new CoreError(error instanceof WebAssembly.CompileError ? "unsupported" : "unreachable");
    });
    return loading;
  };
}

async function startHalf<Core extends Half>(importGlue: () => Promise<Core>): Promise<Core> {
  const core = await importGlue();
  await core.default();
  return core;
}
