import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { Notebook } from "../core/Notebook";
import { library, newId, type SavedGame } from "../saved/library";
import { Analysis } from "../viewer/analysis";
import type { NodeId, Side } from "../wire/generated";
import { Autosave, type Place } from "./autosave";
import { studioMemory } from "./memory";
import { emptyRecord, FIRST_GAME } from "./records";

export interface OpenGame {
  /** Its id in the library, which it has before it is saved there. */
  id: string;
  analysis: Analysis;
}

/** A change that is no study command: another game, another record for the same one, or a player's name. */
export type DeskChange = "opened" | "replaced" | "named";

export type DeskNews = "missing" | "unreadable" | "parted";

/** The way to the node shown, and the branches last visited. */
export interface Trail {
  nodes: readonly NodeId[];
  visited: readonly NodeId[];
}

interface Held extends OpenGame {
  autosave: Autosave;
}

/** The game that is open on the study board. It saves every change, and takes up those made elsewhere. */
export class Desk {
  /** What the user has yet to be told. */
  readonly news = signal<DeskNews | null>(null);
  /** The game's name and group, once it is saved. */
  readonly label = computed(() => this.held.value.autosave.label.value);
  /** False while a server takes the edits, which then wait for it in the notebook. */
  settles = true;
  /** Whether the board goes wherever another tab's goes in this game. */
  mirrors = false;
  private readonly held: Signal<Held>;
  private readonly watchers = new Set<(change: DeskChange) => void>();
  private stopSaving = () => {};
  /** True while the board moves because another tab's has. */
  private following = false;

  private constructor(
    private readonly read: (record: string) => Notebook,
    saved: SavedGame | undefined,
  ) {
    const analysis = saved && this.resume(saved);
    const { game, empty } = studioMemory.current.peek();
    // An unreadable game keeps its id to itself, so that nothing is written over it.
    const id = analysis ? saved.id : saved || !game ? newId() : game;
    const autosave = this.autosaveOf(id, analysis && saved);
    this.held = signal({ id, analysis: analysis ?? this.begin(empty), autosave });
    this.attend();
  }

  /** Opens a saved game, else the one last open, else an empty board. Throws a `CoreError` if the core cannot be had. */
  static async open(wanted: string | null): Promise<Desk> {
    const find = async (id?: string | null) => (id ? library.get(id) : undefined);
    const last = studioMemory.current.peek().game;
    const [read, found] = await Promise.all([Notebook.opener(), find(wanted ?? last)]);
    const desk = new Desk(read, found ?? (wanted === null ? undefined : await find(last)));
    if (wanted !== null && !found) desk.news.value = "missing";
    return desk;
  }

  get game(): ReadonlySignal<OpenGame> {
    return this.held;
  }

  get analysis(): Analysis {
    return this.held.value.analysis;
  }

  /** Returns the way to stop. */
  watch(watcher: (change: DeskChange) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Takes up a saved game. */
  async open(id: string): Promise<void> {
    if (id === this.held.peek().id) return;
    const saved = await library.get(id);
    const analysis = saved && this.resume(saved);
    if (analysis) this.turnTo(id, analysis, saved);
    else if (!saved) this.news.value = "missing";
  }

  /** Begins a new game, which is saved with its first change. */
  start(record: string): void {
    this.turnTo(newId(), this.begin(record), undefined);
  }

  /** Goes on with another record as a new game, and leaves the open one as it is. */
  branchOff(record: string): void {
    this.turnTo(newId(), this.analyse(record, this.trail()), undefined);
    this.save();
  }

  /** Gives the open game another record, and follows a trail as far as that has it. */
  replace(record: string, trail = this.trail()): void {
    this.swap(this.analyse(record, trail));
    this.save();
    this.tell("replaced");
  }

  trail(): Trail {
    const { scene, notebook } = this.held.peek().analysis;
    const { line, index } = scene.peek();
    return { nodes: line.slice(0, index + 1).map(({ id }) => id), visited: notebook.visited() };
  }

  namePlayer(side: Side, name: string): void {
    const { analysis } = this.held.peek();
    const refusal = analysis.notebook.namePlayer(side, name);
    if (refusal) {
      analysis.tell({ type: "refused", code: refusal.code });
      return;
    }
    analysis.rereadHeader();
    this.save();
    this.tell("named");
  }

  /** Saves what would otherwise wait, for a page that may be about to go. */
  flush(): void {
    this.held.peek().autosave.flush();
  }

  close(): void {
    this.leave();
    this.stopSaving();
  }

  private leave(): void {
    const { analysis, autosave } = this.held.peek();
    analysis.commenting.save();
    autosave.close();
  }

  private turnTo(id: string, analysis: Analysis, saved: SavedGame | undefined): void {
    this.leave();
    batch(() => {
      this.news.value = null;
      this.hold({ id, analysis, autosave: this.autosaveOf(id, saved) });
    });
    this.tell("opened");
  }

  private hold(changes: Partial<Held>): void {
    this.held.value = { ...this.held.peek(), ...changes };
    this.attend();
  }

  /** Saves what is done to the analysis that is held, and makes its game the one to open next time. */
  private attend(): void {
    const { id, analysis, autosave } = this.held.peek();
    let revision = analysis.revision.peek();
    this.stopSaving();
    const stops = [
      analysis.revision.subscribe((latest) => {
        if (latest === revision) return;
        revision = latest;
        if (this.settles) analysis.notebook.settle();
        this.save();
      }),
      analysis.watch(({ type }) => {
        if (type === "moved" && !this.following) autosave.savePlaceSoon();
      }),
    ];
    this.stopSaving = () => {
      for (const stop of stops) stop();
    };
    const { game, info } = analysis.notebook.header();
    studioMemory.update({ game: id, empty: emptyRecord(game, info.players) });
  }

  private save(): void {
    const { analysis, autosave } = this.held.peek();
    autosave.saveRecord(analysis.notebook.record());
  }

  private autosaveOf(id: string, saved: SavedGame | undefined): Autosave {
    return new Autosave(id, saved, {
      place: () => this.place(),
      onChanged: (game, what) => (what === "record" ? this.takeUp(game) : this.mirror(game)),
      onParted: (id) => {
        this.hold({ id });
        this.news.value = "parted";
        this.tell("opened");
      },
      onDeleted: () => {
        const { analysis } = this.held.peek();
        analysis.commenting.drop();
        this.start(emptyRecord(analysis.notebook.header().game));
      },
    });
  }

  private takeUp(game: SavedGame): void {
    const analysis = this.resume(game);
    if (!analysis) return;
    this.swap(analysis);
    this.tell("replaced");
  }

  private swap(analysis: Analysis): void {
    analysis.commenting.takeOver(this.held.peek().analysis.commenting);
    this.hold({ analysis });
  }

  private mirror({ shown }: SavedGame): void {
    if (!this.mirrors) return;
    this.following = true;
    this.held.peek().analysis.go(shown, "other");
    this.following = false;
  }

  private place(): Place {
    const { analysis } = this.held.peek();
    return { shown: analysis.stop.peek().id, visited: analysis.notebook.visited() };
  }

  private resume(saved: SavedGame): Analysis | undefined {
    try {
      return this.analyse(saved.record, { nodes: [saved.shown], visited: saved.visited });
    } catch {
      this.news.value = "unreadable";
      return undefined;
    }
  }

  /** Shows the last node of the trail that the record has, and with none, the end of its line. */
  private analyse(record: string, { nodes, visited }: Trail): Analysis {
    const notebook = this.read(record);
    notebook.revisit(visited);
    if (nodes.findLast((node) => notebook.go(node)) === undefined)
      notebook.go(notebook.scene().line.at(-1)?.id ?? 0);
    return new Analysis(notebook, { edited: true });
  }

  /** An empty board, with the first stone if the game leaves no choice of it. */
  private begin(record = emptyRecord(FIRST_GAME)): Analysis {
    let notebook: Notebook;
    try {
      notebook = this.read(record);
    } catch {
      notebook = this.read(emptyRecord(FIRST_GAME));
    }
    const at = notebook.scene().prospects.only;
    if (at !== null) notebook.edit({ type: "place", node: 0, at });
    notebook.settle();
    return new Analysis(notebook, { edited: true });
  }

  private tell(change: DeskChange): void {
    for (const watcher of this.watchers) watcher(change);
  }
}
