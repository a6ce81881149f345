import type { Connection, ConnectionListener } from "../connection/connection";
import type { RawRoom, RawRooms } from "../core/room";
import type { Terms } from "../setup/form";
import type { Computer, ComputerErrand, Refusal, Seat, ServerMessage, Side, View } from "../wire/generated";
import { jsonOf } from "../wire/http";
import type { Aside, Command } from "../wire/messages";
import { PlayClock } from "./playClock";

/** A room as it is stored. */
export interface RoomState {
  /** The core's JSON. */
  room: string;
  playMs: number;
}

export interface Standing {
  game: string;
  /** Whether the game has a result, or a move that a player made. */
  played: boolean;
  over: boolean;
  /** By the play clock. Null while no time is running out. */
  deadline: number | null;
  /** The seat of the one person, where the computer has the others. */
  person: Seat | null;
}

/** The person's side, and the computer that takes every other. */
export type Against = [Side, Computer];

/** A longer wait overflows `setTimeout`, which then fires at once. */
export const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** A room that runs in this page, on the core. It keeps the time, and knows nothing of storage or screens. */
export class LocalRoom {
  /** Whether its latest change was made in another tab. */
  follows = false;
  private readonly visitors = new Set<ConnectionListener>();
  private readonly watchers = new Set<() => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    private raw: RawRoom,
    private clock: PlayClock,
  ) {}

  /** Takes terms that a judge has accepted. The play clock stands, as it does in a restored room. */
  static open(core: RawRooms, { game, clock }: Terms, against?: Against): LocalRoom {
    const seed = crypto.getRandomValues(new Uint8Array(16));
    const raw = core.Room.open(seed, jsonOf(game), jsonOf(clock), Date.now(), against && jsonOf(against));
    return new LocalRoom(raw, new PlayClock(0));
  }

  /** Undefined for a state that this release cannot read. */
  static restore(core: RawRooms, { room, playMs }: RoomState): LocalRoom | undefined {
    try {
      const raw = core.Room.restore(room);
      return raw && new LocalRoom(raw, new PlayClock(playMs));
    } catch {
      return undefined;
    }
  }

  state(): RoomState {
    return { room: this.raw.saved(), playMs: this.clock.now };
  }

  /** The latest game so far, in Tengen's JSON. */
  record(): string {
    return this.raw.record();
  }

  standing(): Standing {
    return JSON.parse(this.raw.standing());
  }

  view(): View {
    return JSON.parse(this.raw.welcome(this.clock.now, this.clock.running)).view;
  }

  errand(): ComputerErrand | null {
    return JSON.parse(this.raw.errand(this.clock.now));
  }

  get running(): boolean {
    return this.clock.running;
  }

  /** It speaks for all the people at this device, and for a computer whose `seat` a command names. */
  connect(): Connection {
    let opened: ConnectionListener | null = null;
    return {
      open: (listener) => {
        opened = listener;
        this.visitors.add(listener);
        this.welcome(listener);
      },
      send: (command) => void (opened && this.receive(opened, command)),
      resync: () => void (opened && this.welcome(opened)),
      close: () => {
        if (opened) this.visitors.delete(opened);
        opened = null;
      },
    };
  }

  /** Calls back when the state has changed, or the clock has started or stopped. Returns the way to stop. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Starts or stops the play clock. Any command that is carried out starts it too. */
  run(running: boolean): void {
    if (running === this.clock.running) return;
    this.expire();
    if (running) this.clock.start();
    else this.clock.stop();
    this.welcomeAll();
    this.changed();
  }

  /** Takes the names by seat. */
  rename(names: readonly string[]): Refusal | null {
    const answer: ServerMessage | Refusal = JSON.parse(this.raw.rename(jsonOf(names)));
    if (!("type" in answer)) return answer;
    this.announce(answer);
    return null;
  }

  /** Goes on from where another room stands, and uses that one up. */
  become(other: LocalRoom): void {
    this.raw.free();
    this.raw = other.raw;
    this.clock = other.clock;
    this.follows = true;
    this.welcomeAll();
    this.changed();
  }

  close(): void {
    clearTimeout(this.timer);
    this.visitors.clear();
    this.watchers.clear();
    this.raw.free();
  }

  private receive(listener: ConnectionListener, command: Command | Aside): void {
    this.expire();
    const message = [jsonOf(command), this.clock.now, Date.now()] as const;
    const answer: ServerMessage = JSON.parse(
      this.raw.receive("seat" in command ? command.seat : undefined, ...message),
    );
    if (answer.type === "update") {
      this.follows = false;
      this.clock.start();
      this.announce(answer);
    } else {
      this.deliver(listener, answer);
    }
  }

  private expire(): void {
    const update = this.raw.expire(this.clock.now, Date.now());
    if (update !== undefined) this.announce(JSON.parse(update));
  }

  private announce(message: ServerMessage): void {
    for (const listener of this.visitors) this.deliver(listener, message);
    this.changed();
  }

  private changed(): void {
    this.awaitDeadline();
    for (const watcher of this.watchers) watcher();
  }

  private awaitDeadline(): void {
    clearTimeout(this.timer);
    const { deadline } = this.standing();
    if (deadline === null || !this.clock.running) return;
    const wake = () => {
      this.expire();
      this.awaitDeadline();
    };
    this.timer = setTimeout(wake, Math.min(deadline - this.clock.now, LONGEST_WAIT_MS));
  }

  private welcomeAll(): void {
    for (const listener of this.visitors) this.welcome(listener);
  }

  private welcome(listener: ConnectionListener): void {
    this.deliver(listener, JSON.parse(this.raw.welcome(this.clock.now, this.clock.running)));
  }

  /** As on a socket, nothing arrives during the call that caused it. */
  private deliver(listener: ConnectionListener, message: ServerMessage): void {
    queueMicrotask(() => this.visitors.has(listener) && listener.received(message));
  }
}
