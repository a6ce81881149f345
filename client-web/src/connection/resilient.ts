import { socketFailed, socketOpened } from "./blocked";
import { takeHeadStart } from "./headStart";

/** Silence after which the page asks whether the server is still there. */
export const QUIET_MS = 5_000;
/** How long a command or a ping may go unanswered. */
export const ANSWER_MS = 4_000;
/** The same, when the browser has just reported a change of network or has woken. */
export const SUSPECT_ANSWER_MS = 2_000;
/** From opening a socket to its snapshot, with room for a slow mobile network. */
export const CONNECT_MS = 10_000;
export const FIRST_RETRY_MS = 250;
export const LONGEST_RETRY_MS = 5_000;

export interface SocketOwner<Message> {
  url: string;
  /** The type of the message with which the server begins. Until it comes, the socket is not ready. */
  snapshot: string;
  /** How much longer than usual a large snapshot may take. */
  snapshotMs?: number;
  /** What to say first on each new socket. */
  greeting?(): object;
  /** `arrived` is on the clock of `performance.now`. */
  received(message: Message, arrived: number): void;
  /** The socket has gone, with the server's close code if it gave one. A retry is due, unless `stop` is called. */
  lost(end: { code?: number; opened: boolean }): void;
}

/** A WebSocket of JSON messages that keeps a heartbeat, and replaces itself when it fails. */
export class ResilientSocket<Message extends { type: string }> {
  private socket: WebSocket | null = null;
  private state: "stopped" | "connecting" | "quiet" | "expecting" | "retrying" = "stopped";
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private opened = false;

  constructor(private readonly owner: SocketOwner<Message>) {}

  open(): void {
    addEventListener("online", this.check);
    addEventListener("offline", this.check);
    document.addEventListener("visibilitychange", this.checkIfVisible);
    this.reconnect();
  }

  close(): void {
    this.stop();
    removeEventListener("online", this.check);
    removeEventListener("offline", this.check);
    document.removeEventListener("visibilitychange", this.checkIfVisible);
  }

  /** Sends something that the server answers. It goes nowhere unless the socket is ready. */
  send(message: object): void {
    if (!this.isReady()) return;
    this.socket?.send(JSON.stringify(message));
    if (this.state === "quiet") this.enter("expecting", ANSWER_MS, () => this.drop());
  }

  reconnect(): void {
    this.stop();
    const ahead = takeHeadStart(this.owner.url, () => this.owner.greeting?.());
    const socket = ahead?.socket ?? new WebSocket(this.owner.url);
    const open = () => {
      this.opened = true;
      socketOpened();
      if (this.owner.greeting && !ahead?.greeting) socket.send(JSON.stringify(this.owner.greeting()));
    };
    const hear = ({ data, timeStamp }: MessageEvent) => {
      const message = this.socket === socket && parse<Message>(data);
      if (message) this.receive(message, timeStamp);
    };
    socket.onopen = open;
    socket.onmessage = hear;
    socket.onclose = ({ code }) => this.drop(code);
    this.socket = socket;
    this.opened = false;
    this.enter("connecting", CONNECT_MS + (this.owner.snapshotMs ?? 0), () => this.drop());
    if (!ahead || socket.readyState !== socket.OPEN) return;
    open();
    // Once the whole screen is listening.
    queueMicrotask(() => ahead.heard.splice(0).forEach(hear));
  }

  /** Rests until `reconnect`. */
  stop(): void {
    clearTimeout(this.timer);
    this.state = "stopped";
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private receive(message: Message, arrived: number): void {
    // A snapshot alone is not health: a server that then hangs up must not be hammered.
    if (this.isReady() && message.type !== "presence") this.failures = 0;
    if (this.isReady() || message.type === this.owner.snapshot) {
      this.enter("quiet", QUIET_MS, () => this.ping(ANSWER_MS));
    }
    this.owner.received(message, arrived);
  }

  private ping(patienceMs: number): void {
    this.socket?.send(JSON.stringify({ type: "ping" }));
    this.enter("expecting", patienceMs, () => this.drop());
  }

  private readonly check = (): void => {
    if (this.isReady()) this.ping(SUSPECT_ANSWER_MS);
    else if (this.state !== "stopped" && this.failures > 0) this.reconnect();
  };

  private readonly checkIfVisible = (): void => {
    if (document.visibilityState === "visible") this.check();
  };

  private drop(code?: number): void {
    this.stop();
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // Spread out, so that a restarted server does not meet every page at the same moment.
    this.enter("retrying", longest * (0.5 + Math.random() / 2), () => this.reconnect());
    if (!this.opened) void socketFailed(this.owner.url);
    this.owner.lost({ ...(code !== undefined && { code }), opened: this.opened });
  }

  private enter(state: typeof this.state, forMs: number, then: () => void): void {
    clearTimeout(this.timer);
    this.state = state;
    this.timer = setTimeout(then, forMs);
  }

  private isReady(): boolean {
    return this.state === "quiet" || this.state === "expecting";
  }
}

function parse<Message>(data: unknown): Message | null {
  try {
    return typeof data === "string" ? JSON.parse(data) : null;
  } catch {
    return null;
  }
}
