import type { Code, ServerMessage } from "../wire/generated";
import type { Aside, Command, Hello } from "../wire/messages";
import type { Connection, ConnectionListener } from "./connection";

/** Silence after which the page asks whether the server is still there. */
export const QUIET_MS = 5_000;
/** How long a command or a ping may go unanswered. */
export const ANSWER_MS = 4_000;
/** The same, when the browser has just reported a change of network or has woken. */
export const SUSPECT_ANSWER_MS = 2_000;
/** From opening a socket to its welcome, with room for a slow mobile network. */
export const CONNECT_MS = 10_000;
export const FIRST_RETRY_MS = 250;
export const LONGEST_RETRY_MS = 5_000;

/** The close code of a server that has refused the greeting's secrets. */
const POLICY_VIOLATION = 1008;
const REJECTIONS: readonly Code[] = ["bad_token", "private_room", "seat_moved", "request_declined"];

export interface SocketOptions {
  url: string;
  /** Called for every new socket, so that it greets with the latest secrets. */
  hello(): Hello;
  /** A browser cannot see why an upgrade failed, so after one that did, this is asked. */
  isUnknownRoom(): Promise<boolean>;
  /** The same greeting would fail again, so the connection rests until `resync`. */
  rejected(code: Code, hello: Hello | null): void;
}

/** A connection over a WebSocket, with a heartbeat and reconnection. */
export class SocketConnection implements Connection {
  private listener: ConnectionListener | null = null;
  private socket: WebSocket | null = null;
  private state: "stopped" | "connecting" | "quiet" | "expecting" | "retrying" = "stopped";
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;

  constructor(private readonly options: SocketOptions) {}

  open(listener: ConnectionListener): void {
    this.listener = listener;
    addEventListener("online", this.check);
    addEventListener("offline", this.check);
    document.addEventListener("visibilitychange", this.checkIfVisible);
    this.resync();
  }

  send(command: Command | Aside): void {
    if (!this.isWelcomed()) return;
    this.socket?.send(JSON.stringify(command));
    if (this.state === "quiet") this.enter("expecting", ANSWER_MS, () => this.drop());
  }

  resync(): void {
    if (!this.listener) return;
    this.stop();
    const socket = new WebSocket(this.options.url);
    let hello: Hello | null = null;
    let rejection: Code | null = null;
    socket.onopen = () => {
      hello = this.options.hello();
      socket.send(JSON.stringify(hello));
    };
    socket.onmessage = ({ data }) => {
      const message = parse(data);
      if (message?.type === "refused" && message.id === null && REJECTIONS.includes(message.code)) {
        rejection = message.code;
      } else if (message) {
        this.receive(message);
      }
    };
    socket.onclose = ({ code }) => {
      if (code === POLICY_VIOLATION && rejection) return this.reject(rejection, hello);
      this.drop();
      if (!hello) void this.stopIfUnknown();
    };
    this.socket = socket;
    this.enter("connecting", CONNECT_MS, () => this.drop());
  }

  close(): void {
    this.stop();
    this.listener = null;
    removeEventListener("online", this.check);
    removeEventListener("offline", this.check);
    document.removeEventListener("visibilitychange", this.checkIfVisible);
  }

  private receive(message: ServerMessage): void {
    if (message.type === "welcome" || this.isWelcomed()) {
      this.enter("quiet", QUIET_MS, () => this.ping(ANSWER_MS));
      // A welcome alone is not health: a server that then hangs up must not be hammered.
      if (message.type === "pong" || message.type === "update") this.failures = 0;
    }
    this.listener?.received(message);
  }

  private ping(patienceMs: number): void {
    this.socket?.send(JSON.stringify({ type: "ping" }));
    this.enter("expecting", patienceMs, () => this.drop());
  }

  private readonly check = (): void => {
    if (this.isWelcomed()) this.ping(SUSPECT_ANSWER_MS);
    else if (this.state !== "stopped" && this.failures > 0) this.resync();
  };

  private readonly checkIfVisible = (): void => {
    if (document.visibilityState === "visible") this.check();
  };

  private drop(): void {
    this.stop();
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // Spread out, so that a restarted server does not meet every page at the same moment.
    this.enter("retrying", longest * (0.5 + Math.random() / 2), () => this.resync());
    this.listener?.lost();
  }

  private async stopIfUnknown(): Promise<void> {
    if ((await this.options.isUnknownRoom()) && this.listener) this.reject("unknown_room", null);
  }

  private reject(code: Code, hello: Hello | null): void {
    this.stop();
    this.options.rejected(code, hello);
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.state = "stopped";
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private enter(state: typeof this.state, forMs: number, then: () => void): void {
    clearTimeout(this.timer);
    this.state = state;
    this.timer = setTimeout(then, forMs);
  }

  private isWelcomed(): boolean {
    return this.state === "quiet" || this.state === "expecting";
  }
}

function parse(data: unknown): ServerMessage | null {
  try {
    return typeof data === "string" ? JSON.parse(data) : null;
  } catch {
    return null;
  }
}
