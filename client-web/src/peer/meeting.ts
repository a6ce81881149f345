import { effect, signal, untracked } from "@preact/signals";
import type { RawPeer } from "../core/peer";
import { type IceSource, iceSource } from "../rtc/iceServers";
import { preferences } from "../settings/preferences";
import { readChoices } from "../setup/choices";
import { clockOf, gameOf } from "../setup/draft";
import { lastChoices } from "../setup/lastChoices";
import { TableSession } from "../table/session";
import type { Seat } from "../wire/generated";
import { RequestError } from "../wire/http";
import { Link } from "./link";
import { pairingMemory, visited } from "./memory";
import { PeerRoom } from "./room";
import { file } from "./shelf";
import { Signalling } from "./signalling";

/** How long a last word is given to be confirmed, and how often that is looked at. */
const FAREWELL_MS = 2_000;
const GLANCE_MS = 50;

/** A stay in a pairing: its room, the ways to the other page, and the session that the table shows. */
export class Meeting {
  readonly seat: Seat;
  readonly session: TableSession;
  readonly room: PeerRoom;
  readonly link: Link;
  readonly signalling: Signalling;
  readonly servers: IceSource;
  /** Whether the two pages have been connected during this stay. */
  readonly hasMet = signal(false);
  /** Whether this page has asked to start the first game, and so may have been overtaken. */
  askedToStart = false;
  private readonly stops: (() => void)[];

  /** `keep` stores the room's JSON. */
  constructor(
    readonly id: string,
    raw: RawPeer,
    keep: (saved: string) => void,
  ) {
    const { token, creator } = pairingMemory(id).current.peek();
    this.seat = creator ? 0 : 1;
    this.servers = iceSource(() => token);
    this.room = new PeerRoom(raw, 1 - this.seat, { store: keep, send: (parcel) => this.link.send(parcel) });
    this.link = new Link({
      leads: creator,
      servers: this.servers,
      relay: (text) => this.signalling.send(text),
      received: (parcel) => this.room.receive(parcel),
      receivedRubbish: () => this.room.standing.peek().breach ?? this.room.receive({ letter: "" }),
      beat: () => this.room.repeat(),
    });
    this.signalling = new Signalling(id, {
      introduced: (together) => this.link.setIntroduced(together),
      received: (data) => this.link.receive(data, "relayed"),
    });
    this.session = new TableSession(this.room);
    this.session.open();
    this.resume();
    this.stops = [
      this.link.path.subscribe((path) => {
        this.room.setTogether(path !== null);
        if (path) this.hasMet.value = true;
      }),
      this.signalling.admitted.subscribe((admitted) => {
        if (!admitted) return;
        visited.update({ [id]: Date.now() });
        void this.servers();
      }),
      effect(() => {
        const view = this.session.view.value;
        const isOn = view?.game.started && !view.game.result && !this.room.standing.value.breach;
        const against = isOn ? (view.seats[1 - this.seat]?.name ?? "") : undefined;
        if (against !== pairingMemory(id).current.peek().against)
          untracked(() => pairingMemory(id).update({ against }));
      }),
      effect(() => {
        const { over, breach } = this.room.standing.value;
        if (over || breach) untracked(() => void file(id, raw));
      }),
    ];
  }

  async rename(name: string): Promise<void> {
    const refusal = this.room.act({ name });
    if (refusal) throw new RequestError(refusal.code);
  }

  /** Ends a game that is on, so that the friend does not wait for ever. */
  async giveUp(): Promise<void> {
    if (!this.session.may("resign") || this.link.path.peek() === null) return;
    this.room.act({ message: '{"type":"resign"}' });
    for (let waited = 0; waited < FAREWELL_MS && this.room.standing.peek().unconfirmed; waited += GLANCE_MS)
      await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.signalling.close();
    this.link.close();
    this.room.setTogether(false);
    this.session.close();
  }

  private resume(): void {
    const view = this.session.view.peek();
    if (!view && this.seat === 0) {
      [lastChoices.current.peek(), readChoices({})].some(
        (draft) => !this.room.act({ propose: { game: gameOf(draft), clock: clockOf(draft) } }),
      );
    }
    const { name } = preferences.current.peek();
    if (name !== "" && !view?.seats[this.seat]?.name) this.room.act({ name });
    const waiting = this.room.standing.peek().waiting.map((message) => JSON.parse(message));
    const command = waiting.findLast(({ type }) => type !== "chat");
    if (view && command) this.session.pending.value = { command, game: view.game.id, unattended: true };
  }
}
