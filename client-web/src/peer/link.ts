import { signal } from "@preact/signals";
import type { IceSource } from "../rtc/iceServers";
import { HAS_WEBRTC } from "../rtc/negotiator";
import { fieldsIn } from "../wire/fields";
import { MAX_SIGNAL_BYTES } from "../wire/generated";
import { Direct } from "./direct";
import { Pulse } from "./pulse";

const BEAT_MS = 1_000;
/** How long a direct path is waited for before the server relays. */
const PATIENCE_MS = 4_000;
/** More than this between two beats are dropped: a flood, or the pings of a long sleep. Letters come again. */
const MOST_FRAMES = 2_000;

export type Path = "direct" | "turn" | "relayed";

/** What travels between two pages, as JSON. One of a kind that a page does not know is passed over. */
type Frame = { ping: true } | { pong: true; turn: boolean } | { rtc: object } | Parcel;
/** A letter of the core's, or the signal of a call. */
export type Parcel = { letter: string } | { call: string };

export interface LinkOwner {
  leads: boolean;
  servers: IceSource;
  /** Through the server. */
  relay(text: string): void;
  received(parcel: Parcel): void;
  receivedRubbish(): void;
  beat(): void;
}

/** The best way to the other page that works now. Parcels may be lost when it changes. */
export class Link {
  readonly path = signal<Path | null>(null);
  private readonly direct: Direct;
  private readonly relayed = new Pulse();
  /** Whether the server has a socket to the other page, and whether it is time to use that. */
  private relay: "none" | "held back" | "open" = "none";
  private patience: ReturnType<typeof setTimeout> | undefined;
  private readonly heart = setInterval(() => this.beat(), BEAT_MS);
  private theyUseTurn = false;
  private frames = 0;
  private closed = false;

  constructor(private readonly owner: LinkOwner) {
    this.direct = new Direct({
      leads: owner.leads,
      servers: owner.servers,
      signal: (rtc) => this.sendRelayed({ rtc }),
      received: (data) => this.receive(data, "direct"),
      changed: () => {
        this.sendDirect({ ping: true });
        this.choosePath();
      },
    });
  }

  send(parcel: Parcel): void {
    const path = this.path.peek();
    if (path === "relayed") this.sendRelayed(parcel);
    else if (path) this.sendDirect(parcel);
  }

  /** Whether the server has both pages' sockets. A direct path lives on without them. */
  setIntroduced(introduced: boolean): void {
    clearTimeout(this.patience);
    this.relay = introduced ? "held back" : "none";
    if (introduced) {
      this.patience = setTimeout(() => this.openRelay(), HAS_WEBRTC ? PATIENCE_MS : 0);
      this.direct.meet();
    }
    this.choosePath();
  }

  receive(data: unknown, by: "direct" | "relayed"): void {
    if (this.closed || ++this.frames > MOST_FRAMES) return;
    const frame = typeof data === "string" && data.length <= MAX_SIGNAL_BYTES ? fieldsIn(data) : null;
    if (!frame) {
      this.owner.receivedRubbish();
    } else if (frame.ping) {
      const pong = { pong: true, turn: this.direct.throughTurn } as const;
      if (by === "direct") this.sendDirect(pong);
      else this.sendRelayed(pong);
      // The other page has given up waiting, or has no WebRTC.
      if (by === "relayed") this.openRelay();
    } else if (frame.pong) {
      (by === "direct" ? this.direct.pulse : this.relayed).revive();
      this.theyUseTurn = frame.turn === true;
      this.choosePath();
    } else if (typeof frame.letter === "string") {
      this.owner.received({ letter: frame.letter });
    } else if (typeof frame.call === "string") {
      this.owner.received({ call: frame.call });
    } else if (by === "relayed") {
      this.direct.negotiator.receive(frame.rtc);
    }
  }

  close(): void {
    this.closed = true;
    clearInterval(this.heart);
    clearTimeout(this.patience);
    this.direct.negotiator.close();
  }

  private beat(): void {
    this.frames = 0;
    this.direct.pulse.beat();
    // Pings would only pile up in a channel that has no path.
    if (this.direct.pulse.alive || this.direct.negotiator.connection?.connectionState === "connected") {
      this.sendDirect({ ping: true });
      void this.direct.inspect();
    }
    if (this.direct.pulse.alive) {
      // It is taken on trust at first, so that a change of path is no break.
      this.relayed.revive();
    } else if (this.relay === "open") {
      this.relayed.beat();
      this.sendRelayed({ ping: true });
    }
    if (this.relay !== "none") this.direct.keepUp();
    this.choosePath();
    this.owner.beat();
  }

  private openRelay(): void {
    if (this.relay !== "held back") return;
    this.relay = "open";
    this.relayed.revive();
    if (!this.direct.pulse.alive) this.sendRelayed({ ping: true });
    this.choosePath();
  }

  private choosePath(): void {
    if (this.closed) return;
    if (this.direct.pulse.alive) {
      this.path.value = this.direct.throughTurn || this.theyUseTurn ? "turn" : "direct";
    } else {
      this.path.value = this.relay === "open" && this.relayed.alive ? "relayed" : null;
    }
  }

  private sendDirect(frame: Frame): void {
    this.direct.send(JSON.stringify(frame));
  }

  private sendRelayed(frame: Frame): void {
    this.owner.relay(JSON.stringify(frame));
  }
}
