import { batch, signal } from "@preact/signals";
import { ANSWER_MS, CONNECT_MS, FIRST_RETRY_MS, LONGEST_RETRY_MS, QUIET_MS } from "../connection/socket";
import type { Live, LiveMessage, LiveRoom, ServerMessage } from "../wire/generated";

/** The public rooms, in the server's order. */
export interface LiveList {
  playing: LiveRoom[];
  waiting: LiveRoom[];
  /** How many games are being played, those beyond the list too. */
  total: number;
}

/** A message carries only the rooms that changed. The others stay the same objects, and are not redrawn. */
export function applyLive(before: LiveList | null, { playing, waiting, total, rooms }: Live): LiveList {
  const known = [...(before?.playing ?? []), ...(before?.waiting ?? []), ...rooms];
  const byId = new Map(known.map((room) => [room.room, room]));
  const listed = (ids: string[]) => ids.flatMap((id) => byId.get(id) ?? []);
  return { playing: listed(playing), waiting: listed(waiting), total };
}

/** The list of live games over one socket, which mends itself with the same timing as a room's. */
export class LiveFeed {
  /** Null until the first message. It is kept while the connection is lost. */
  readonly list = signal<LiveList | null>(null);
  readonly lost = signal(false);

  private socket: WebSocket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;

  constructor(private readonly url: string) {}

  /** Returns the function that closes it. */
  open(): () => void {
    addEventListener("online", this.check);
    document.addEventListener("visibilitychange", this.check);
    this.connect();
    return () => {
      removeEventListener("online", this.check);
      document.removeEventListener("visibilitychange", this.check);
      this.stop();
    };
  }

  private connect(): void {
    this.stop();
    this.socket = new WebSocket(this.url);
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = () => this.drop();
    this.after(CONNECT_MS, () => this.drop());
  }

  private receive(message: LiveMessage | ServerMessage): void {
    this.after(QUIET_MS, () => this.ping());
    // The first list alone is not health: a server that then hangs up must not be hammered.
    if (!this.lost.peek()) this.failures = 0;
    if (message.type !== "live") return;
    batch(() => {
      this.list.value = applyLive(this.list.peek(), message);
      this.lost.value = false;
    });
  }

  private ping(): void {
    this.socket?.send(JSON.stringify({ type: "ping" }));
    this.after(ANSWER_MS, () => this.drop());
  }

  private readonly check = (): void => {
    if (document.visibilityState !== "visible") return;
    if (!this.socket) this.connect();
    else if (this.socket.readyState === WebSocket.OPEN) this.ping();
  };

  private drop(): void {
    this.stop();
    this.lost.value = true;
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    this.after(longest * (0.5 + Math.random() / 2), () => this.connect());
  }

  private stop(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}
