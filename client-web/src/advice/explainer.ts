import { computed, effect, signal, untracked } from "@preact/signals";
import type { Crew } from "../engine/crew";
import type { Lane } from "../engine/lane";
import { type EngineProblem, reasonOf } from "../engine/load";
import type { Obstacle } from "../engine/protocol";
import { engineSettings } from "../engine/settings";
import type { Explanation, Influence, Point, SolverVerdict } from "../wire/generated";
import type { Place } from "./place";

/** The solver gets the time setting, within these. */
const SOLVER_MS = { least: 3_000, most: 60_000 };
/** A position is always taken to have the same dead groups. */
const DEAD_SEED = 1;

/** Each part comes when it is known. */
export interface Findings {
  threats?: Explanation;
  verdict?: SolverVerdict;
  influence?: Influence | null;
  dead?: Point[];
  reason?: EngineProblem | Obstacle;
}

/** Finds the threats and any forced win in each position that is shown. In Go, the influence and the dead groups. */
export class Explainer {
  private readonly found = signal<{ key: string; findings: Findings } | null>(null);
  private readonly tries = signal(0);
  /** Of the position shown. */
  readonly findings = computed((): Findings => {
    const found = this.found.value;
    return found && found.key === this.place.key.value ? found.findings : {};
  });

  constructor(
    readonly place: Place,
    private readonly crew: Crew,
  ) {}

  /** Returns the way to stop, which forgets what was found. */
  run(): () => void {
    const lane = this.crew.lane(1);
    const stop = effect(() => {
      const [key] = [this.place.key.value, this.tries.value];
      const cancel = new AbortController();
      untracked(() => void this.explain(lane, key, cancel.signal));
      return () => cancel.abort();
    });
    return () => {
      stop();
      lane.close();
      this.found.value = null;
    };
  }

  retry(): void {
    this.found.value = null;
    this.tries.value++;
  }

  private async explain(lane: Lane, key: string, cancel: AbortSignal): Promise<void> {
    const { situation, analysis } = this.place;
    const add = (more: Findings) => {
      if (!cancel.aborted) this.found.value = { key, findings: { ...this.findings.peek(), ...more } };
    };
    try {
      if (analysis.header.game.rules === "go") {
        add({ influence: await lane.run(situation, { kind: "influence" }, { cancel }) });
        add({ dead: await lane.run(situation, { kind: "dead", seed: DEAD_SEED }, { cancel }) });
      } else {
        const ms = Math.max(SOLVER_MS.least, engineSettings.current.peek().time || SOLVER_MS.most);
        add({ threats: await lane.run(situation, { kind: "explain" }, { cancel }) });
        add({ verdict: await lane.run(situation, { kind: "solve", ms }, { cancel }) });
      }
    } catch (error) {
      const reason = reasonOf(error);
      if (reason) add({ reason });
    }
  }
}
