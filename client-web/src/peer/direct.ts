import type { IceSource } from "../rtc/iceServers";
import { Negotiator } from "../rtc/negotiator";
import { Retries } from "../rtc/retries";
import { Pulse } from "./pulse";

export interface DirectOwner {
  leads: boolean;
  servers: IceSource;
  signal(signal: object): void;
  received(data: unknown): void;
  /** The channel has opened or closed. */
  changed(): void;
}

/** The data channel between two pages, and its mending. */
export class Direct {
  readonly pulse = new Pulse();
  readonly negotiator: Negotiator;
  /** Whether this page's end goes through TURN. */
  throughTurn = false;
  private channel: RTCDataChannel | undefined;
  private readonly retries = new Retries();
  /** Whether the last try found a path, on which the channel then stayed silent. */
  private wasMute = false;

  constructor(private readonly owner: DirectOwner) {
    const { leads, servers } = owner;
    const send = (signal: object) => owner.signal(signal);
    this.negotiator = new Negotiator({ leads, servers, send, prepare: (made) => this.prepare(made) });
  }

  get isOpen(): boolean {
    return this.channel?.readyState === "open";
  }

  send(text: string): void {
    try {
      if (this.isOpen) this.channel?.send(text);
    } catch {
      // Its buffer is full, so the pulse is about to fail.
    }
  }

  /** The other page has come within reach of signals. */
  meet(): void {
    this.retries.reset({ trying: true });
    this.negotiator.meet();
  }

  /** For each beat on which signals get through. */
  keepUp(): void {
    if (this.pulse.alive) {
      this.retries.reset({ trying: false });
      this.wasMute = false;
    } else if (this.retries.isDue()) {
      const isMute = this.retries.count > 1 && this.negotiator.connection?.connectionState === "connected";
      this.negotiator.mend({ anew: this.channel?.readyState === "closed" || (isMute && this.wasMute) });
      this.wasMute = isMute;
    }
  }

  /** Finds out which way the browser has chosen. */
  async inspect(): Promise<void> {
    const stats = await this.negotiator.connection?.getStats().catch(() => undefined);
    const all = [...(stats?.values() ?? [])];
    // Firefox marks the pair itself, and the others name it in their transport.
    const chosen = all.find((stat) => stat.type === "transport")?.selectedCandidatePairId;
    const pair = all.find((stat) => stat.type === "candidate-pair" && (stat.id === chosen || stat.selected));
    const own = pair && stats?.get(pair.localCandidateId);
    if (own) this.throughTurn = own.candidateType === "relay" || own.relayProtocol !== undefined;
  }

  private prepare(connection: RTCPeerConnection): void {
    const channel = connection.createDataChannel("tengen", { negotiated: true, id: 0 });
    this.channel = channel;
    this.pulse.stop();
    this.retries.allowTime();
    channel.onmessage = ({ data }) => this.owner.received(data);
    channel.onopen = () => void this.inspect().then(() => this.owner.changed());
    channel.onclose = () => {
      if (channel !== this.channel) return;
      this.pulse.stop();
      this.owner.changed();
    };
    this.owner.changed();
  }
}
