import { batch, computed, type Signal, signal } from "@preact/signals";
import type { CheckedSetup, ClockSetup, Setup } from "../wire/generated";
import { serverJudge } from "./api";
import { clockOf, type Draft, drawnSize, gameOf } from "./draft";
import { type Fault, faultOf } from "./faults";
import type { GoChoices } from "./goChoices";
import type { SetupJudge } from "./judge";
import { gridOf, type Layout } from "./layout";

export interface Terms {
  game: Setup;
  clock: ClockSetup;
}

/** What cannot be chosen where a form is used. */
export interface Limits {
  /** The number of players, if it is settled. */
  sides?: number;
  noUpload?: boolean;
}

/** The choices in a form, and what its judge makes of them. */
export class SetupForm {
  readonly draft: Signal<Draft>;
  /** Why the choices cannot be played, as the judge last said. */
  readonly fault = signal<Fault | null>(null);
  /** What the judge last accepted. */
  readonly checked = signal<CheckedSetup | null>(null);
  /** Earlier layouts, the latest last. */
  readonly history = signal<readonly Layout[]>([]);
  readonly grid = computed(() => gridOf(this.draft.value.layout, drawnSize(this.draft.value)));
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    draft: Draft,
    readonly judge: SetupJudge = serverJudge,
    readonly limits: Limits = {},
  ) {
    this.draft = signal(draft);
  }

  change(changes: Partial<Draft>): void {
    this.draft.value = { ...this.draft.peek(), ...changes };
  }

  changeGo(changes: Partial<GoChoices>): void {
    this.change({ go: { ...this.draft.peek().go, ...changes } });
  }

  /** Changes the layout in a way that can be undone. A board that is built on keeps its size in every game. */
  build(layout: Layout): void {
    const draft = this.draft.peek();
    const built = layout.walls.length + layout.portals.length > 0;
    batch(() => {
      this.history.value = [...this.history.peek(), draft.layout];
      this.change({ layout, size: draft.size ?? (built ? drawnSize(draft) : null) });
    });
  }

  undo(): void {
    const layout = this.history.peek().at(-1);
    if (!layout) return;
    this.history.value = this.history.peek().slice(0, -1);
    this.change({ layout });
  }

  forgetFault(): void {
    this.fault.value = null;
  }

  /** Runs a task once those before it are done, so that quick presses count in the order that they were made. */
  inTurn<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const done = this.queue.then(task);
    this.queue = Promise.allSettled([done]);
    return done;
  }

  /** Asks the judge about the choices. Null if it objects. */
  async check(): Promise<Terms | null> {
    const draft = this.draft.peek();
    const clock = clockOf(draft);
    const answer = await this.judge.check({ game: gameOf(draft), clock });
    if (draft !== this.draft.peek()) return this.check();
    this.fault.value = "game" in answer ? null : faultOf(answer, draft);
    if (!("game" in answer)) return null;
    const { game } = answer;
    this.checked.value = answer;
    // A file's mesh is far smaller than its text.
    if (game.rules === "go" && "obj" in draft.go.board) this.changeGo({ board: game.board });
    return { game, clock };
  }
}
