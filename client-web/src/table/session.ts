import { batch, computed, signal } from "@preact/signals";
import { gridIn } from "../board/surface";
import type { Connection } from "../connection/connection";
import { obstacleIn } from "../connection/obstacle";
import {
  type ActionKind,
  type Code,
  type Courtesy,
  type Hints,
  type Offer,
  PROTOCOL,
  type RoomEvent,
  type Seat,
  type ServerMessage,
  type Side,
  type View,
} from "../wire/generated";
import {
  type Action,
  type Aside,
  type Command,
  type Refused,
  surfaceOf,
  type Update,
  type Welcome,
} from "../wire/messages";
import { type Problem, problemIn } from "../wire/problem";
import { applyUpdate } from "./fold";
import { oldestStepFor } from "./line";
import { readingAt, type Timing, totalMs } from "./time";

/** Something that has just happened, for sounds and messages. What stays true is in the signals. */
export type Happening =
  | { type: "events"; events: readonly RoomEvent[] }
  | { type: "lapsed"; offer: Offer }
  | { type: "refused"; code: Problem }
  | { type: "reconnected" };

interface Pending {
  command: Command;
  game: string;
  /** Nobody pressed anything just now, so being overtaken is not worth a message. */
  unattended: boolean;
}

/** What an action meets when the room got there first, perhaps by this very action. */
const OVERTAKEN: readonly Code[] = ["stale", "already_offered", "no_offer", "game_over", "already_so"];

/** What stops or spends a player's clock. */
const TIMED: readonly Action["type"][] = ["place", "delegate", "remove", "done", "pass", "choose"];
/** What holds whatever the opponent does at the same moment. */
const STEPLESS: readonly Action["type"][] = ["resign", "give_time", "mark"];
/** What an offer that was accepted, or outlived its game, is followed by. */
const SETTLING: readonly RoomEvent["type"][] = ["taken_back", "halted", "ended", "new_game"];

/** One visitor's knowledge of a room, and their one action on its way, over any connection. */
export class TableSession {
  readonly view = signal<View | null>(null);
  readonly timing = signal<Timing | null>(null);
  /** Among players who share the session, the one who is to move. */
  readonly seat = signal<Seat | null>(null);
  /** Whether this visitor waits to be given a seat back. */
  readonly asking = signal(false);
  /** Whether this visitor made the room, with or without a seat in it. */
  readonly creator = signal(false);
  /** The seat that this visitor's invite is for. */
  readonly invited = signal<Seat | null>(null);
  readonly link = signal<"connecting" | "live" | "lost">("connecting");
  /** The limit that has kept this visitor out since the last welcome. */
  readonly obstacle = signal<Problem | null>(null);
  /** Whether the room speaks another version of the protocol. */
  readonly outdated = signal(false);
  readonly pending = signal<Pending | null>(null);

  readonly side = computed(() => {
    const side = this.view.value?.game.seats.indexOf(this.seat.value ?? -1) ?? -1;
    return side < 0 ? null : side;
  });

  private readonly watchers = new Set<(happening: Happening) => void>();
  private readonly listeners = new Set<(message: ServerMessage) => void>();
  private readonly idPrefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
  private commandCount = 0;
  private interrupted = false;

  /** Whether it speaks for all the players, who sit at one device. */
  readonly shared: boolean;

  constructor(
    private readonly connection: Connection,
    { shared = false } = {},
  ) {
    this.shared = shared;
  }

  open(): void {
    this.connection.open({
      received: (message, arrived = performance.now()) =>
        batch(() => {
          this.receive(message, arrived);
          if (!this.outdated.peek()) for (const listener of this.listeners) listener(message);
        }),
      lost: () => {
        this.interrupted = this.view.peek() !== null;
        this.link.value = "lost";
      },
    });
  }

  close(): void {
    this.connection.close();
  }

  resync(): void {
    if (this.link.peek() === "live") this.link.value = "connecting";
    this.connection.resync();
  }

  holds(seat: Seat | undefined): boolean {
    return this.shared || seat === this.seat.value;
  }

  /** Whether the room's hints allow this visitor a kind of action now: at all, or as one side. */
  may(kind: ActionKind, as?: Side): boolean {
    const view = this.view.value;
    const fits = (side: Side) => (as ?? side) === side && this.holds(view?.game.seats[side]);
    return view?.hints.allowed.some((kinds, side) => fits(side) && kinds.includes(kind)) ?? false;
  }

  /** The same for a courtesy. */
  mayExtend(courtesy: Courtesy): boolean {
    const courtesies = this.view.value?.hints.courtesies ?? [];
    return courtesies.some((possible, seat) => this.holds(seat) && possible.includes(courtesy));
  }

  /** Sends an action, now or on reconnecting. While another is pending it does nothing. */
  act(action: Action, { unattended = false, seat }: { unattended?: boolean; seat?: Seat } = {}): void {
    const game = this.view.peek()?.game;
    if (!game || this.pending.peek()) return;
    const id = `${this.idPrefix}-${++this.commandCount}`;
    const command: Command = { ...action, id, ...(seat !== undefined && { seat }) };
    if (STEPLESS.includes(action.type)) command.game_number = game.number;
    else command.step = game.step;
    const timing = TIMED.includes(action.type) ? this.timing.peek() : null;
    const shown = timing && readingAt(timing, game.clock, this.seat.peek() ?? -1, performance.now());
    if (shown) command.clock_ms = totalMs(shown, game.clock);
    this.pending.value = { command, game: game.id, unattended };
    if (this.link.peek() === "live") this.connection.send(command);
  }

  /** Sends talk at once, or returns false. Its answer comes to whoever listens. */
  sendAside(message: Aside): boolean {
    const live = this.link.peek() === "live";
    if (live) this.connection.send(message);
    return live;
  }

  /** Passes on every message, once the signals hold it. Returns the function that stops listening. */
  listen(listener: (message: ServerMessage) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Returns the function that stops watching. */
  watch(watcher: (happening: Happening) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  private receive(message: ServerMessage, arrived: number): void {
    const view = this.view.peek();
    if (message.type === "welcome") this.welcome(message, arrived);
    else if (message.type === "refused") this.refused(message);
    else if (!view || this.outdated.peek()) return;
    else if (message.type === "update") this.update(view, message, arrived);
    else if (message.type === "presence") {
      const { seats, spectators, visibility } = message;
      this.view.value = { ...view, seats, spectators, visibility };
    }
  }

  private welcome({ protocol, seat, asking, creator, invited, view }: Welcome, arrived: number): void {
    this.outdated.value = protocol !== PROTOCOL;
    if (this.outdated.peek()) {
      // The view may be in a shape that this page would draw wrongly.
      this.link.value = "connecting";
      return;
    }
    this.view.value = view;
    this.setTime(view.hints, arrived);
    this.seat.value = this.shared ? moverOf(view) : seat;
    this.asking.value = asking;
    this.creator.value = creator;
    this.invited.value = invited;
    this.link.value = "live";
    this.obstacle.value = null;
    if (this.interrupted) this.tell({ type: "reconnected" });
    this.interrupted = false;

    const pending = this.pending.peek();
    if (pending && (seat !== null || this.creator.peek()) && stillApplies(pending, view)) {
      this.pending.value = { ...pending, unattended: true };
      this.connection.send(pending.command);
    } else {
      this.pending.value = null;
    }
  }

  private update(view: View, update: Update, arrived: number): void {
    if (update.seq <= view.seq) return;
    if (update.seq > view.seq + 1) {
      this.resync();
      return;
    }
    const next = applyUpdate(view, update);
    this.view.value = next;
    if (this.shared) this.seat.value = moverOf(next);
    this.setTime(update.hints, arrived);
    if (update.id === this.pending.peek()?.command.id) this.pending.value = null;
    this.tell({ type: "events", events: update.events });
    const overtaken =
      update.step !== view.game.step && !update.events.some(({ type }) => SETTLING.includes(type));
    if (view.offer && overtaken) this.tell({ type: "lapsed", offer: view.offer });
    if (!gridIn(next.game.setup.board) && !surfaceOf(next.game)) this.resync();
  }

  private setTime({ time }: Hints, arrived: number): void {
    this.timing.value = time && { ...time, arrived };
  }

  private refused(message: Refused): void {
    const { id, code } = message;
    const pending = this.pending.peek();
    if (this.link.peek() !== "live" && obstacleIn(message)) {
      this.obstacle.value = problemIn(message);
    } else if (id === null) {
      this.tell({ type: "refused", code: problemIn(message) });
    } else if (id === pending?.command.id) {
      this.pending.value = null;
      if (!(pending.unattended && OVERTAKEN.includes(code)))
        this.tell({ type: "refused", code: problemIn(message) });
    }
  }

  private tell(happening: Happening): void {
    for (const watcher of this.watchers) watcher(happening);
  }
}

function moverOf({ game }: View): Seat | null {
  return game.seats[game.turn ?? -1] ?? null;
}

function stillApplies({ command, game }: Pending, view: View): boolean {
  // Nothing shows whether a gift arrived, and a second one would count too.
  if (game !== view.game.id || command.type === "give_time") return false;
  if (command.step === undefined) return view.game.result === null;
  return command.step >= oldestStepFor(command.type, view);
}
