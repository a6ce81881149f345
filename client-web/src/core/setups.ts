import type { Objection, SetupJudge } from "../setup/judge";
import type { CheckedSetup, Point } from "../wire/generated";
import { jsonOf } from "../wire/http";
import { CoreError, loadPlayCore, loadStudyCore } from "./load";

/** `crates/wasm`'s functions for set-ups, in JSON. */
export interface RawSetups {
  check_setup(game: string, clock?: string): string;
  scatter_setup(game: string, walls: number, portals: number, seed: number, spared: Uint16Array): string;
}

/** Judge set-ups with no server, on the half of the core that a page has anyway. */
export const playJudge = judgeOn(loadPlayCore, () => []);
export const studyJudge = judgeSparing(() => []);

/** One whose scattering keeps off some points, as far as there is room. */
export function judgeSparing(spared: () => Point[]): SetupJudge {
  const judge = judgeOn(loadStudyCore, spared);
  // Only the other half makes meshes.
  return { ...judge, check: (terms) => (terms.game.board.kind === "grid" ? judge : playJudge).check(terms) };
}

function judgeOn(load: () => Promise<RawSetups>, spared: () => Point[]): SetupJudge {
  const seed = () => Math.floor(Math.random() * 2 ** 32);
  async function ask(question: (core: RawSetups) => string): Promise<CheckedSetup | Objection> {
    try {
      return JSON.parse(question(await load()));
    } catch (error) {
      if (error instanceof CoreError) return { code: "unreachable" };
      throw error;
    }
  }
  return {
    check: ({ game, clock }) => ask((core) => core.check_setup(jsonOf(game), clock && jsonOf(clock))),
    scatter: ({ game, walls, portals }) =>
      ask((core) => core.scatter_setup(jsonOf(game), walls, portals, seed(), Uint16Array.from(spared()))),
  };
}
