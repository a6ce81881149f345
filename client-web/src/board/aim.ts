import { type ReadonlySignal, signal } from "@preact/signals";
import type { DeadPair } from "../wire/generated";
import type { Action } from "../wire/messages";
import type { Point } from "./grid";

export type BoardAction = Extract<Action, { type: "place" | "remove" }>;

/** The same as it is sent. */
export type PlayedAction = BoardAction | Extract<Action, { type: "delegate" }>;

/** What has been picked on the board and not yet played. */
export type Selection =
  { type: "preview"; action: BoardAction } | { type: "choice"; at: Point; pairs: [Point, Point][] };

/** Turns points on a board into actions. What may be played, and where it goes, is the subclass's to say. */
export abstract class BoardAim {
  abstract readonly selection: ReadonlySignal<Selection | null>;
  /** Whether the next piece is one of Go's delegates. */
  readonly asDelegate = signal(false);

  /** The pairs that can be removed now. */
  abstract removablePairs(): [Point, Point][];
  abstract canPlace(at: Point): boolean;
  protected abstract deadPairs(): readonly DeadPair[];
  /** The point on which a stone is previewed. */
  get previewed(): Point | null {
    const selection = this.selection.value;
    return selection?.type === "preview" && selection.action.type === "place" ? selection.action.at : null;
  }

  protected abstract select(selection: Selection | null): void;
  protected abstract act(action: PlayedAction): void;

  pairsAt(at: Point): [Point, Point][] {
    return this.removablePairs().filter((pair) => pair.includes(at));
  }

  /** A click, a key or a typed point, which acts at once; or a tap, which previews first. */
  pick(at: Point, { preview = false } = {}): void {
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
    } else if (pairs.length === 0 && !this.canPlace(at)) {
      this.playRuledOut(this.actionAt(at));
    } else if (preview) {
      this.select({ type: "preview", action: this.actionAt(at) });
    } else {
      this.play(this.actionAt(at));
    }
  }

  play(action: BoardAction): void {
    this.clear();
    const isDelegate = action.type === "place" && this.asDelegate.peek();
    if (isDelegate && this.canPlace(action.at)) this.asDelegate.value = false;
    this.act(isDelegate ? { type: "delegate", at: action.at } : action);
  }

  clear(): void {
    this.select(null);
  }

  /** What the hints rule out is tried too, so that the refusal says why. */
  protected playRuledOut(action: BoardAction): void {
    this.play(action);
  }

  private actionAt(at: Point): BoardAction {
    const dead = this.deadPairs().find(({ pair }) => pair.includes(at));
    return dead ? { type: "remove", pair: dead.pair } : { type: "place", at };
  }
}

export function pointsOf(action: BoardAction): Point[] {
  return action.type === "place" ? [action.at] : action.pair;
}
