import type { Objection, SetupJudge } from "../setup/judge";
import type { CheckedSetup, Point } from "../wire/generated";
import { jsonOf } from "../wire/http";
import { type Core, CoreError, loadCore } from "./load";

/** `crates/wasm`'s functions for set-ups, in JSON. */
export interface RawSetups {
  check_setup(game: string, clock?: string): string;
  scatter_setup(game: string, walls: number, portals: number, seed: number, spared: Uint16Array): string;
}

/** Judges set-ups with no server. */
export const coreJudge = judgeSparing(() => []);

/** One whose scattering keeps off some points, as far as there is room. */
export function judgeSparing(spared: () => Point[]): SetupJudge {
  const seed = () => Math.floor(Math.random() * 2 ** 32);
  return {
    check: ({ game, clock }) => ask((core) => core.check_setup(jsonOf(game), clock && jsonOf(clock))),
    scatter: ({ game, walls, portals }) =>
      ask((core) => core.scatter_setup(jsonOf(game), walls, portals, seed(), Uint16Array.from(spared()))),
  };
}

async function ask(question: (core: Core) => string): Promise<CheckedSetup | Objection> {
  try {
    return JSON.parse(question(await loadCore()));
  } catch (error) {
    if (error instanceof CoreError) return { code: "unreachable" };
    throw error;
  }
}
