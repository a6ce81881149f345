import { computed, signal } from "@preact/signals";
import { isBlocked, type Point } from "../board/grid";
import type { Action } from "../wire/messages";
import { ownerOf } from "./history";
import { settledStep } from "./line";
import type { TableSession } from "./session";

export type BoardAction = Extract<Action, { type: "place" | "remove" }>;

/** What the player has picked on the board and not yet sent. */
type Selection =
  { type: "preview"; action: BoardAction } | { type: "choice"; at: Point; pairs: [Point, Point][] };

/** Turns points on the board into actions, by the room's hints. */
export class Aim {
  private readonly held = signal<{ step: number; selection: Selection } | null>(null);

  /** It lapses when the game changes, and never with time. A stone outlasts the opponent's late removals. */
  readonly selection = computed(() => {
    const held = this.held.value;
    const game = this.session.view.value?.game;
    if (!held || !game) return null;
    const isStone = held.selection.type === "preview" && held.selection.action.type === "place";
    return held.step >= (isStone ? settledStep(game) : game.step) ? held.selection : null;
  });

  constructor(private readonly session: TableSession) {}

  /** The pairs that the player can remove now. */
  removablePairs(): [Point, Point][] {
    if (!this.session.may("remove")) return [];
    const dead = this.session.view.value?.hints.dead_pairs ?? [];
    return dead.filter((dead) => dead.removable_by === this.session.side.value).map(({ pair }) => pair);
  }

  pairsAt(at: Point): [Point, Point][] {
    return this.removablePairs().filter((pair) => pair.includes(at));
  }

  canPlace(at: Point): boolean {
    const view = this.session.view.value;
    if (!view || !this.session.may("place") || view.hints.forbidden.includes(at)) return false;
    return ownerOf(view.game.stones, at) < 0 && !isBlocked(view.game.setup.board, at);
  }

  /** A click, a key or a typed point, which acts at once; or a tap, which previews first. */
  pick(at: Point, { preview = false } = {}): void {
    if (this.session.pending.peek()) return;
    const selection = this.selection.peek();
    const pairs = this.pairsAt(at);
    if (selection?.type === "choice") {
      const pair = at === selection.at ? undefined : selection.pairs.find((pair) => pair.includes(at));
      if (!pair) this.clear();
      else if (preview) this.select({ type: "preview", action: { type: "remove", pair } });
      else this.play({ type: "remove", pair });
    } else if (selection && pointsOf(selection.action).includes(at)) {
      this.play(selection.action);
    } else if (pairs.length > 1) {
      this.select({ type: "choice", at, pairs });
    } else {
      const action = this.actionAt(at);
      const possible = pairs.length > 0 || this.canPlace(at);
      if (possible && preview) this.select({ type: "preview", action });
      // What the hints rule out is sent too, so that the room says why. It is not worth queueing.
      else if (possible || this.session.link.peek() === "live") this.play(action);
    }
  }

  play(action: BoardAction): void {
    this.clear();
    this.session.act(action);
  }

  clear(): void {
    this.held.value = null;
  }

  private actionAt(at: Point): BoardAction {
    const dead = this.session.view.peek()?.hints.dead_pairs.find(({ pair }) => pair.includes(at));
    return dead ? { type: "remove", pair: dead.pair } : { type: "place", at };
  }

  private select(selection: Selection): void {
    this.held.value = { step: this.session.view.peek()?.game.step ?? 0, selection };
  }
}

export function pointsOf(action: BoardAction): Point[] {
  return action.type === "place" ? [action.at] : action.pair;
}
