import type {
  Carried,
  Code,
  Cost,
  GameKind,
  NodeId,
  RecordInfo,
  RecordNote,
  Refusal,
  Scene,
  ServerMessage,
  Side,
  Stop,
  StudyCommand,
  StudyMessage,
  SurfaceView,
} from "../wire/generated";
import { loadStudyCore, type RawNotebook } from "./load";

/** All that a study's socket brings. */
export type FromStudy = StudyMessage | Extract<ServerMessage, { type: "refused" | "pong" }>;

export interface Header {
  game: GameKind;
  info: RecordInfo;
  notes: RecordNote[];
  /** The stones and passes in all variations. */
  moves: number;
  /** Whether its board holds nothing but two sides' stones, as the position index needs. */
  classic: boolean;
}

/** Refusals that say nothing against the edit itself, which is kept and can be sent again later. */
export const PASSING: readonly Code[] = [
  "over_allowance",
  "rate_limited",
  "storage_failed",
  "storage_full",
  "too_many_studies",
  "unavailable",
];
/** How long to leave the server after one of them. */
export const PATIENCE_MS = 1_500;

/** A record in the Rust core: a place in its tree, and the edits that wait for a server. */
export class Notebook {
  private line: Stop[] = [];

  private constructor(private readonly raw: RawNotebook) {}

  /**
   * Takes a record's JSON. If it `isGame`, and no study, its played line is kept as its study will keep it.
   * Throws a `CoreError` if the core cannot be had.
   */
  static async open(record: string, { isGame = false } = {}): Promise<Notebook> {
    return (await Notebook.opener())(record, isGame);
  }

  /** A way to open records with no wait. It throws if one cannot be read. */
  static async opener(): Promise<(record: string, isGame?: boolean) => Notebook> {
    const core = await loadStudyCore();
    return (record, isGame = false) => new Notebook(new core.Notebook(record, isGame));
  }

  header(): Header {
    return JSON.parse(this.raw.header());
  }

  /** For a game of Go. */
  surface(): SurfaceView | undefined {
    return JSON.parse(this.raw.surface()) ?? undefined;
  }

  /** The record's JSON, with every edit so far. */
  record(): string {
    return this.raw.record();
  }

  /** Its `line` is the same array for as long as nothing in it changes. */
  scene(): Scene {
    const [shared, scene]: [number, Scene] = JSON.parse(this.raw.scene());
    if (shared < this.line.length || scene.line.length > 0)
      this.line = [...this.line.slice(0, shared), ...scene.line];
    return { ...scene, line: this.line };
  }

  /** Stays, and says so, if there is no such node. */
  go(node: NodeId): boolean {
    return isNodeId(node) && this.raw.go(node);
  }

  /** At each fork, the branch last visited, where that is not the first. */
  visited(): NodeId[] {
    return JSON.parse(this.raw.visited());
  }

  /** Takes back what `visited` gave. */
  revisit(nodes: readonly NodeId[]): void {
    this.raw.revisit(JSON.stringify(nodes.filter(isNodeId)));
  }

  /** Judges and does a command. A move that the tree holds already is only followed, and nothing waits. */
  edit(command: StudyCommand): Refusal | null {
    return JSON.parse(this.raw.edit(JSON.stringify(command)));
  }

  /** Takes the edits that wait as stored, for a record that no server keeps. */
  settle(): void {
    this.raw.settle();
  }

  /** This is no edit that a server can be sent, so it settles those that wait. */
  namePlayer(side: Side, name: string): Refusal | null {
    return JSON.parse(this.raw.name_player(JSON.stringify(side), name));
  }

  /** What the record would lose on another board of its size. Null if its game cannot have that board. */
  costOf(game: GameKind): Cost | null {
    return JSON.parse(this.raw.cost_of(JSON.stringify(game)));
  }

  /** The record's JSON on that board, less the cost. */
  rebuilt(game: GameKind): string {
    return this.raw.rebuilt(JSON.stringify(game));
  }

  /** The record's JSON with only what a live board's viewers get: the board, the players and the tree. */
  forAudience(): string {
    return this.raw.for_audience();
  }

  /** The same, without the edits that wait. */
  stored(): string {
    return this.raw.stored();
  }

  /** Whether viewers would get the same of another record. */
  looksLike(record: string): boolean {
    return this.raw.looks_like(record);
  }

  /** Makes the edits that led from one record to another. */
  carryOver(before: string, after: string): Carried {
    return JSON.parse(this.raw.carry_over(before, after));
  }

  /** Gives up every edit that waits. */
  revert(): void {
    for (let edit = this.outgoing(); edit; edit = this.outgoing()) this.raw.abandon(edit.id);
    this.raw.take_losses();
  }

  /** The message to send: once on each connection, and the next when its id has changed. */
  outgoing(): (StudyCommand & { id: number }) | null {
    const oldest: [number, StudyCommand] | null = JSON.parse(this.raw.outgoing());
    return oldest && { ...oldest[1], id: oldest[0] };
  }

  /** For the hello, so that the welcome can leave out a tree that is already here. */
  digest(): string {
    return this.raw.digest();
  }

  /** How many edits the server has yet to store. */
  waiting(): number {
    return this.raw.waiting();
  }

  /** Until it is, a node's id may change, and means nothing to the server or in a link. */
  isStored(node: NodeId): boolean {
    return this.raw.is_stored(node);
  }

  /** Gives a way to ask for a node's id later, when it may have changed. Undefined: its move was given up. */
  bookmark(node: NodeId): () => NodeId | undefined {
    const bookmark = this.raw.bookmark(node);
    return () => this.raw.bookmarked(bookmark);
  }

  /**
   * Takes a message from the study's socket, and gives the reason for each edit that had to be given up.
   * Edits have numbers as ids, so give other messages strings. Throws if only a new welcome will help.
   */
  receive(message: FromStudy): Code[] {
    const ticket = "id" in message && typeof message.id === "number" ? message.id : undefined;
    const refused: Code[] = [];
    if (message.type === "welcome") this.raw.welcome(JSON.stringify(message.record));
    else if (message.type === "update") this.raw.update(JSON.stringify(message.edit), ticket);
    else if (ticket === undefined || ticket !== this.outgoing()?.id) return [];
    else if (message.type === "acknowledged") this.raw.acknowledge(ticket);
    else if (message.type === "refused" && !PASSING.includes(message.code)) {
      this.raw.abandon(ticket);
      refused.push(message.code);
    }
    const losses: Refusal[] = JSON.parse(this.raw.take_losses());
    return [...refused, ...losses.map(({ code }) => code)];
  }

  /** Gives its memory back. It cannot be used afterwards. */
  close(): void {
    this.raw.free();
  }
}

function isNodeId(node: number): boolean {
  return Number.isInteger(node) && node >= 0 && node < 2 ** 32;
}
