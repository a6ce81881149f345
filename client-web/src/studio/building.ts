import { effect, signal } from "@preact/signals";
import { judgeSparing } from "../core/setups";
import { Editor } from "../setup/editor";
import { SetupForm } from "../setup/form";
import type { Layout } from "../setup/layout";
import type { Analysis } from "../viewer/analysis";
import type { Cost, GameKind, Point, Step } from "../wire/generated";
import type { Desk, Trail } from "./desk";
import { draftFor } from "./records";

/** Carries each change in the board editor over to the desk's game. One that would cost a move waits for an answer. */
export class Building {
  readonly form: SetupForm;
  readonly editor: Editor;
  /** What the change that waits would cost. */
  readonly question = signal<Cost | null>(null);
  /** The layout that the game has. */
  private applied: Layout;
  /** The game as it was on each layout that was left at a cost, for Undo. */
  private readonly before = new Map<Layout, { record: string; trail: Trail }>();
  private applying = false;

  constructor(private readonly desk: Desk) {
    const judge = judgeSparing(() => usedPoints(desk.game.peek().analysis));
    this.form = new SetupForm(draftFor(desk.game.peek().analysis.notebook.header().game), judge);
    this.editor = new Editor(this.form);
    this.applied = this.form.draft.peek().layout;
  }

  /** Returns the way to stop. */
  run(): () => void {
    const stops = [
      this.form.draft.subscribe(() => this.reconcile()),
      this.desk.watch((change) => change === "named" || this.applying || this.restart()),
      // Undo must not take back what someone else has played since.
      effect(() => {
        if (this.desk.analysis.revision.value > 0) this.before.clear();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  decline(): void {
    this.form.undo();
    this.editor.reset();
  }

  /** Makes the change that waits: in the game itself, or in a copy of it. */
  accept(where: "here" | "copy"): void {
    const { notebook } = this.desk.game.peek().analysis;
    if (where === "here")
      this.before.set(this.applied, { record: notebook.record(), trail: this.desk.trail() });
    else this.before.clear();
    this.apply(notebook.rebuilt(this.wanted()), where);
  }

  private reconcile(): void {
    const { layout } = this.form.draft.peek();
    this.question.value = null;
    void this.form.check();
    if (layout === this.applied) return;
    const { notebook } = this.desk.game.peek().analysis;
    const earlier = this.before.get(layout);
    this.before.delete(layout);
    if (earlier !== undefined) {
      this.apply(earlier.record, "here", earlier.trail);
      return;
    }
    // With none, the game cannot have this board, and the form says why.
    const cost = notebook.costOf(this.wanted());
    if (!cost) return;
    if (cost.cuts.length + cost.set_up_stones.length > 0) this.question.value = cost;
    else this.apply(notebook.rebuilt(this.wanted()), "here");
  }

  private apply(record: string, where: "here" | "copy", trail?: Trail): void {
    this.applied = this.form.draft.peek().layout;
    this.question.value = null;
    this.applying = true;
    if (where === "here") this.desk.replace(record, trail);
    else this.desk.branchOff(record);
    this.applying = false;
  }

  private wanted(): GameKind {
    const { game } = this.desk.game.peek().analysis.notebook.header();
    if (game.rules === "go") return game;
    return { ...game, board: { ...game.board, ...this.form.grid.peek() } };
  }

  /** For a game or a record that has come from elsewhere. */
  private restart(): void {
    const draft = draftFor(this.desk.game.peek().analysis.notebook.header().game);
    this.before.clear();
    this.applied = draft.layout;
    this.form.history.value = [];
    this.form.draft.value = draft;
    this.editor.reset();
  }
}

/** Where a stone stands now, or is played in any branch. */
function usedPoints({ notebook, scene }: Analysis): Point[] {
  const { nodes }: { nodes: Step[] } = JSON.parse(notebook.record());
  return [
    ...scene.peek().stones.flat(),
    ...nodes.flatMap((step) => (step.type === "stone" ? [step.at] : [])),
  ];
}
