import { computed, signal } from "@preact/signals";
import { type BoardAction, BoardAim, type PlayedAction, type Selection } from "../board/aim";
import { isBlocked, ownerOf, type Point } from "../board/grid";
import type { DeadPair, Mark, NodeId } from "../wire/generated";
import type { Analysis } from "./analysis";

export const SHAPES = ["circle", "triangle", "square", "cross", "label"] as const;
export type ShapeName = (typeof SHAPES)[number];

/** What a page does with a point in place of playing it. */
export interface PointUse {
  /** For the button beside a typed point. */
  name: string;
  run(at: Point): void;
}

/** A reader's aim, by the scene's prospects. While a shape is held, a press marks its point and plays nothing. */
export class ViewerAim extends BoardAim {
  readonly shape = signal<ShapeName | null>(null);
  /** The next label. Empty stands for the first letter that is free. */
  readonly label = signal("");
  pointUse: PointUse | undefined;
  private lastShape: ShapeName = "circle";
  private readonly held = signal<{ node: NodeId; selection: Selection } | null>(null);

  readonly selection = computed(() => {
    const held = this.held.value;
    return held?.node === this.analysis.stop.value.id ? held.selection : null;
  });

  constructor(private readonly analysis: Analysis) {
    super();
  }

  hold(shape: ShapeName | null): void {
    this.clear();
    this.shape.value = shape;
    this.lastShape = shape ?? this.lastShape;
  }

  toggleMarking(): void {
    this.hold(this.shape.peek() ? null : this.lastShape);
  }

  /** What a press on a point would draw. */
  markAt(at: Point): Mark | null {
    const shape = this.shape.value;
    if (shape === "label") return { at, shape, text: this.label.value.trim() || this.freeLabel() };
    return shape && { at, shape };
  }

  freeLabel(): string {
    const used = new Set(this.analysis.scene.value.marks.map((mark) => mark.shape === "label" && mark.text));
    const letter = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((letter) => !used.has(letter));
    let number = 1;
    while (used.has(String(number))) number++;
    return letter ?? String(number);
  }

  /** A mark needs no preview, since a second press takes it away. */
  override pick(at: Point, how?: { preview?: boolean }): void {
    const mark = this.markAt(at);
    if (!mark) {
      if (this.pointUse) this.pointUse.run(at);
      else super.pick(at, how);
      return;
    }
    const there = this.analysis.scene.peek().marks.find((other) => other.at === at);
    const retyped = there?.shape === "label" && ![there.text, ""].includes(this.label.peek().trim());
    this.analysis.mark(at, there?.shape === mark.shape && !retyped ? null : mark);
  }

  removablePairs(): [Point, Point][] {
    return this.shape.value ? [] : this.deadPairs().map(({ pair }) => pair);
  }

  canPlace(at: Point): boolean {
    const { prospects, stones, go } = this.analysis.scene.value;
    const { allowed, forbidden, only } = prospects;
    if (this.shape.value || !allowed.includes("place") || forbidden.includes(at)) return false;
    if (go?.landmarks.wasteland.some((waste) => waste.at === at)) return false;
    return (only ?? at) === at && ownerOf(stones, at) < 0 && !isBlocked(this.analysis.grid, at);
  }

  protected deadPairs(): readonly DeadPair[] {
    return this.analysis.scene.value.prospects.dead_pairs;
  }

  protected select(selection: Selection | null): void {
    this.held.value = selection && { node: this.analysis.stop.peek().id, selection };
  }

  protected override playRuledOut(action: BoardAction): void {
    this.clear();
    this.analysis.tryRuledOut(action);
  }

  protected act(action: PlayedAction): void {
    this.analysis.play(action);
  }
}
