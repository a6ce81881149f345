import { computed, type Signal, signal } from "@preact/signals";
import { plainGrid } from "../board/grid";
import { gridIn, NUMBERED } from "../board/surface";
import type { Header, Notebook } from "../core/Notebook";
import type {
  Code,
  GridSetup,
  NodeId,
  Point,
  Scene,
  Shape,
  Stop,
  StudyCommand,
  SurfaceView,
} from "../wire/generated";
import type { Action } from "../wire/messages";
import { branchBeside, stepsAhead } from "./branches";
import { Commenting } from "./commenting";
import { numberedName } from "./words";

export type Move = Extract<Action, { type: "place" | "delegate" | "remove" | "pass" | "choose" }>;

export type Happening =
  | { type: "moved"; by: "reader" | "other"; forward: boolean }
  /** The reader has played the move shown, which the record may have had already. */
  | { type: "played" }
  | { type: "edited" }
  | { type: "deleted"; name: string }
  | { type: "refused"; code: Code; at?: Point | undefined };

/** Whether an edit may be made now. One who says no can call `again` once it may. */
export type Permission = (again: () => void) => boolean;

/** Someone's place in a record, and all that they can do to it. It knows of no server and no storage. */
export class Analysis {
  readonly scene: Signal<Scene>;
  /** Its size is `NUMBERED` where the board is not square. */
  readonly grid: GridSetup;
  readonly surface: SurfaceView | undefined;
  /** The node at which the recorded result came about, if that is known. */
  readonly end: NodeId | undefined;
  /** The node shown. */
  readonly stop = computed(() => stopOf(this.scene.value));
  /** Rises whenever the tree may have changed. */
  readonly revision = signal(0);
  private readonly latestHeader: Signal<Header>;
  private readonly undoings = signal<(() => void)[]>([]);
  readonly canUndo = computed(() => this.undoings.value.length > 0);
  readonly commenting = new Commenting(this);
  permits: Permission = () => true;
  private readonly watchers = new Set<(happening: Happening) => void>();

  /** Once a record has been `edited`, its main line need not end where its game did. */
  constructor(
    readonly notebook: Notebook,
    { edited }: { edited: boolean },
  ) {
    this.latestHeader = signal(notebook.header());
    this.scene = signal(notebook.scene());
    this.grid = gridIn(this.header.game.board) ?? plainGrid(NUMBERED);
    this.surface = notebook.surface();
    this.end = this.header.info.played_to ?? (edited ? undefined : this.scene.peek().line.at(-1)?.id);
  }

  get header(): Header {
    return this.latestHeader.value;
  }

  /** No edit changes the players or the titles, but the server's host can. */
  rereadHeader(): void {
    this.latestHeader.value = this.notebook.header();
  }

  /** Returns the way to stop. */
  watch(watcher: (happening: Happening) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Whether there is such a node. */
  go(node: NodeId, by: "reader" | "other" = "reader"): boolean {
    if (node === this.stop.peek().id) return true;
    const found = this.notebook.go(node);
    if (found) this.show(by, () => true);
    return found;
  }

  /** Goes to a place in the line shown, or to the end that is nearest to it. */
  goAlong(index: number): void {
    const { line } = this.scene.peek();
    const stop = line[Math.max(0, Math.min(index, line.length - 1))];
    if (stop) this.go(stop.id);
  }

  step(by: number): void {
    this.goAlong(this.scene.peek().index + by);
  }

  switchBranch(by: -1 | 1): void {
    const node = branchBeside(this.scene.peek(), by);
    if (node !== undefined) this.go(node);
  }

  /** A move that the record holds is only followed, which anyone may do. */
  play(move: Move): void {
    const recorded = stepsAhead(this.scene.peek()).find(({ step }) => {
      if (move.type === "place") return step.type === "stone" && step.at === move.at;
      if (move.type === "delegate") return step.type === "delegate" && step.at === move.at;
      if (move.type === "remove")
        return step.type === "remove" && move.pair.every((at) => step.pair.includes(at));
      if (move.type === "choose") return step.type === "choose" && step.colour === move.colour;
      return step.type === "pass";
    });
    const played = () => this.tell({ type: "played" });
    if (!recorded) this.editShown((node) => ({ ...move, node }), played);
    else if (this.go(recorded.id)) played();
  }

  /** A move that the prospects rule out changes nothing, so it is tried without leave, for the reason. */
  tryRuledOut(move: Move): void {
    this.edit({ ...move, node: this.stop.peek().id });
  }

  /** Null clears the point. */
  mark(at: Point, mark: Shape | null): void {
    this.editShown((node) => ({ type: "mark", node, at, mark }));
  }

  promote(): void {
    if (!this.scene.peek().on_main_line) this.editShown((node) => ({ type: "promote", node }));
  }

  /** Takes out the move shown, and all that follows it. */
  delete(): void {
    const stop = this.stop.peek();
    if (stop.played || this.scene.peek().index === 0) {
      this.tell({ type: "refused", code: "played_move" });
      return;
    }
    const bookmark = this.notebook.bookmark(stop.id);
    this.editShown(
      (node) => ({ type: "delete", node }),
      () => {
        this.onUndo(() => this.restore(bookmark()));
        this.tell({ type: "deleted", name: numberedName(stop, this.grid.size) });
      },
    );
  }

  /** Gives Undo a way to bring back something that has just been taken out. */
  onUndo(undoing: () => void): void {
    this.undoings.value = [...this.undoings.peek(), undoing];
  }

  /** Brings back what was taken out last. */
  undo(): void {
    const undoing = this.undoings.peek().at(-1);
    if (!undoing || !this.permits(() => this.undo())) return;
    this.undoings.value = this.undoings.peek().slice(0, -1);
    undoing();
  }

  /** Does a command that has leave. Gives the reason if it is refused. */
  edit(command: StudyCommand): Code | null {
    const refusal = this.notebook.edit(command);
    if (refusal) {
      this.tell({
        type: "refused",
        code: refusal.code,
        at: command.type === "place" ? command.at : undefined,
      });
      return refusal.code;
    }
    const { id } = this.stop.peek();
    this.show("reader", () => this.stop.peek().id !== id);
    this.revision.value++;
    this.tell({ type: "edited" });
    return null;
  }

  /** Shows what others have done to the notebook. The node shown may have a new id, and is no other for that. */
  refresh(): void {
    const { index } = this.scene.peek();
    this.show("other", () => this.scene.peek().index !== index);
    this.revision.value++;
  }

  tell(happening: Happening): void {
    for (const watcher of this.watchers) watcher(happening);
  }

  private restore(node: NodeId | undefined): void {
    if (node === undefined) this.tell({ type: "refused", code: "unknown_node" });
    else this.edit({ type: "restore", node });
  }

  private show(by: "reader" | "other", hasMoved: () => boolean): void {
    const { index } = this.scene.peek();
    const scene = this.notebook.scene();
    this.scene.value = scene;
    if (hasMoved()) this.tell({ type: "moved", by, forward: scene.index === index + 1 });
  }

  /** Leave may come later, when another node is shown. */
  private editShown(command: (node: NodeId) => StudyCommand, done?: () => void): void {
    const { id } = this.stop.peek();
    const attempt = () => {
      if (this.permits(attempt) && this.edit(command(id)) === null) done?.();
    };
    attempt();
  }
}

function stopOf({ line, index }: Scene): Stop {
  const stop = line[index];
  if (!stop) throw new Error("A scene's line lacks the node that it shows.");
  return stop;
}
