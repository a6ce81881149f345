import { computed, signal } from "@preact/signals";
import { type BoardAction, BoardAim, type PlayedAction, type Selection } from "../board/aim";
import { isBlocked, ownerOf, type Point } from "../board/grid";
import { gridIn } from "../board/surface";
import type { DeadPair } from "../wire/generated";
import { oldestStepFor } from "./line";
import type { Lookback } from "./lookback";
import type { TableSession } from "./session";

/** A player's aim, by the room's hints. */
export class Aim extends BoardAim {
  private readonly held = signal<{ step: number; selection: Selection } | null>(null);

  /** It lapses when the game changes, and never with time. A stone outlasts the opponent's late removals. */
  readonly selection = computed(() => {
    const held = this.held.value;
    const view = this.session.view.value;
    if (!held || !view) return null;
    const { step, selection } = held;
    const { type } = selection.type === "preview" ? selection.action : selection;
    return step >= oldestStepFor(type, view) ? selection : null;
  });

  constructor(
    private readonly session: TableSession,
    private readonly lookback: Lookback,
  ) {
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
    const isWaste = this.lookback.position.value?.layer?.wasteland.some((waste) => waste.at === at);
    return ownerOf(view.game.stones, at) < 0 && !isBlocked(gridIn(view.game.setup.board), at) && !isWaste;
  }

  override pick(at: Point, how?: { preview?: boolean }): void {
    if (this.session.pending.peek()) return;
    // A mark needs no preview, since a second press takes it back.
    const dead = !this.lookback.position.peek()?.layer?.dead.includes(at);
    if (this.session.may("mark")) this.session.act({ type: "mark", at, dead });
    else super.pick(at, how);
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

  protected act(action: PlayedAction): void {
    this.session.act(action);
  }
}
