import { computed, signal } from "@preact/signals";
import { type BoardAction, BoardAim, type Selection } from "../board/aim";
import { isBlocked, ownerOf, type Point } from "../board/grid";
import type { DeadPair } from "../wire/generated";
import { settledStep } from "./line";
import type { TableSession } from "./session";

/** A player's aim, by the room's hints. */
export class Aim extends BoardAim {
  private readonly held = signal<{ step: number; selection: Selection } | null>(null);

  /** It lapses when the game changes, and never with time. A stone outlasts the opponent's late removals. */
  readonly selection = computed(() => {
    const held = this.held.value;
    const game = this.session.view.value?.game;
    if (!held || !game) return null;
    const isStone = held.selection.type === "preview" && held.selection.action.type === "place";
    return held.step >= (isStone ? settledStep(game) : game.step) ? held.selection : null;
  });

  constructor(private readonly session: TableSession) {
    super();
  }

  removablePairs(): [Point, Point][] {
    return this.deadPairs()
      .filter((dead) => this.session.may("remove", dead.removable_by))
      .map(({ pair }) => pair);
  }

  canPlace(at: Point): boolean {
    const view = this.session.view.value;
    if (!view || !this.session.may("place") || view.hints.forbidden.includes(at)) return false;
    return ownerOf(view.game.stones, at) < 0 && !isBlocked(view.game.setup.board, at);
  }

  override pick(at: Point, how?: { preview?: boolean }): void {
    if (!this.session.pending.peek()) super.pick(at, how);
  }

  /** It is not worth queueing. */
  protected override playRuledOut(action: BoardAction): void {
    if (this.session.link.peek() === "live") this.play(action);
  }

  protected deadPairs(): readonly DeadPair[] {
    return this.session.view.value?.hints.dead_pairs ?? [];
  }

  protected select(selection: Selection | null): void {
    this.held.value = selection && { step: this.session.view.peek()?.game.step ?? 0, selection };
  }

  protected act(action: BoardAction): void {
    this.session.act(action);
  }
}
