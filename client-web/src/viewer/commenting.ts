import { signal } from "@preact/signals";
import type { NodeId } from "../wire/generated";
import type { Analysis } from "./analysis";
import { numberedName } from "./words";

export interface Draft {
  /** The move that it is about. Null once that has been deleted. */
  node: (() => NodeId | undefined) | null;
  name: string;
  /** The comment that it began as. */
  before: string;
  text: string;
  /** Rises each time that the field is asked for. */
  asked: number;
}

/** A comment being written. It stays with its move, wherever the board goes meanwhile. */
export class Commenting {
  readonly draft = signal<Draft | null>(null);

  constructor(private readonly analysis: Analysis) {}

  /** Opens the comment of the move shown. One that was being written elsewhere is saved first. */
  begin(): void {
    const { analysis } = this;
    if (!analysis.permits(() => this.begin())) return;
    const stop = analysis.stop.peek();
    const asked = (this.draft.peek()?.asked ?? 0) + 1;
    if (this.draft.peek()?.node?.() !== stop.id) this.save();
    const { comment } = analysis.scene.peek();
    const name = numberedName(stop, analysis.grid.size);
    const draft = this.draft.peek() ?? {
      node: analysis.notebook.bookmark(stop.id),
      name,
      before: comment,
      text: comment,
    };
    this.draft.value = { ...draft, asked };
  }

  write(text: string): void {
    const draft = this.draft.peek();
    this.draft.value = draft && { ...draft, text };
  }

  isChanged(): boolean {
    const draft = this.draft.peek();
    return draft !== null && draft.text !== draft.before;
  }

  /** A comment that is refused stays in its field. One whose move has gone is added to the move shown. */
  save(): void {
    const { analysis } = this;
    const draft = this.draft.peek();
    if (!draft || !this.isChanged()) {
      this.drop();
      return;
    }
    if (!analysis.permits(() => this.save())) return;
    const node = draft.node ? draft.node() : analysis.stop.peek().id;
    const text = draft.node ? draft.text : `${analysis.scene.peek().comment}\n\n${draft.text}`;
    const refusal = node === undefined ? "unknown_node" : analysis.edit({ type: "comment", node, text });
    if (refusal === null) this.drop();
    else if (refusal === "unknown_node") this.draft.value = { ...draft, node: null };
  }

  /** Goes on with a comment that was begun in an earlier copy of the record. */
  takeOver(earlier: Commenting): void {
    const draft = earlier.draft.peek();
    const node = draft?.node?.();
    this.draft.value = draft && {
      ...draft,
      node: node === undefined ? null : this.analysis.notebook.bookmark(node),
    };
  }

  drop(): void {
    this.draft.value = null;
  }
}
