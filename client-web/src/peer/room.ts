import { signal } from "@preact/signals";
import type { Connection, ConnectionListener } from "../connection/connection";
import type { RawPeer } from "../core/peer";
import { LONGEST_WAIT_MS } from "../local/room";
import type { PeerAct, PeerStanding, ServerMessage } from "../wire/generated";
import { jsonOf } from "../wire/http";
import type { Aside, Command, Refused } from "../wire/messages";
import type { Parcel } from "./link";

export interface RoomOwner {
  /** Must have kept it when it returns. */
  store(saved: string): void;
  send(parcel: Parcel): void;
}

/** This page's copy of a room between peers, as a connection. The core decides all but when to look at the time. */
export class PeerRoom implements Connection {
  readonly standing;
  private listener: ConnectionListener | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private closed = false;

  constructor(
    readonly raw: RawPeer,
    private readonly otherSeat: number,
    private readonly owner: RoomOwner,
  ) {
    this.standing = signal<PeerStanding>(JSON.parse(raw.standing(clock())));
  }

  open(listener: ConnectionListener): void {
    this.listener = listener;
    const welcome = this.raw.welcome(clock());
    if (welcome !== undefined) listener.received(JSON.parse(welcome));
  }

  send(command: Command | Aside): void {
    if (command.type === "signal") {
      this.owner.send({ call: command.data });
    } else if (command.type === "survey") {
      const survey = this.closed ? undefined : this.raw.survey();
      if (survey !== undefined) this.deliver(JSON.parse(survey));
    } else {
      const refusal = this.act({ message: jsonOf(command) });
      if (refusal) this.deliver(refusal);
    }
  }

  resync(): void {
    const welcome = this.closed ? undefined : this.raw.welcome(clock());
    if (welcome !== undefined) this.deliver(JSON.parse(welcome));
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    clearTimeout(this.timer);
    this.raw.free();
  }

  act(act: PeerAct): Refused | null {
    const refusal = this.change(() => this.raw.act(jsonOf(act), clock(), Date.now()));
    return refusal === undefined ? null : JSON.parse(refusal);
  }

  receive(parcel: Parcel): void {
    if ("letter" in parcel) this.change(() => this.raw.receive(parcel.letter, clock(), Date.now()));
    else this.deliver({ type: "signal", seat: this.otherSeat, data: parcel.call });
  }

  /** For every change of path, on which a letter may have been lost. */
  setTogether(together: boolean): void {
    this.change(() => this.raw.set_together(together, clock(), Date.now()), { again: together });
  }

  /** Sends again whatever has not been confirmed. */
  repeat(): void {
    if (!this.closed && this.standing.peek().unconfirmed) this.post({ again: true });
  }

  /** Nothing is told to anyone before it is stored. */
  private change<Result>(make: () => Result, { again = false } = {}): Result | undefined {
    if (this.closed) return undefined;
    const result = make();
    this.owner.store(this.raw.saved(clock()));
    // Storing can bring to light that another tab has taken over.
    if (this.closed) return result;
    this.post({ again });
    const news: ServerMessage[] = JSON.parse(this.raw.take_news());
    for (const message of news) this.deliver(message);
    const standing: PeerStanding = JSON.parse(this.raw.standing(clock()));
    clearTimeout(this.timer);
    if (standing.tick_in_ms !== null)
      this.timer = setTimeout(() => this.act("tick"), Math.min(standing.tick_in_ms, LONGEST_WAIT_MS));
    this.standing.value = standing;
    return result;
  }

  private post({ again }: { again: boolean }): void {
    const letter = this.raw.letter(again);
    if (letter !== undefined) this.owner.send({ letter });
  }

  /** As on a socket, nothing arrives during the call that caused it. */
  private deliver(message: ServerMessage): void {
    queueMicrotask(() => this.closed || this.listener?.received(message));
  }
}

function clock(): number {
  return Math.floor(performance.now());
}
