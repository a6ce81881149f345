import type { Code, ServerMessage } from "../wire/generated";
import type { Aside, Command, Hello } from "../wire/messages";
import type { Connection, ConnectionListener } from "./connection";
import { ResilientSocket } from "./resilient";

/** The close code of a server that has refused the greeting's secrets. */
const POLICY_VIOLATION = 1008;
const REJECTIONS: readonly Code[] = [
  "bad_token",
  "private_room",
  "seat_moved",
  "request_declined",
  "room_removed",
];

export interface SocketOptions {
  url: string;
  /** Called for every new socket, so that it greets with the latest secrets. */
  hello(): Hello;
  /** A browser cannot see why an upgrade failed, so after one that did, this is asked. */
  isUnknownRoom(): Promise<boolean>;
  /** The same greeting would fail again, so the connection rests until `resync`. */
  rejected(code: Code, hello: Hello | null): void;
}

/** A connection to a room on the server. */
export class SocketConnection implements Connection {
  private readonly socket: ResilientSocket<ServerMessage>;
  private listener: ConnectionListener | null = null;
  /** The latest socket's greeting, and the refusal that it met. */
  private hello: Hello | null = null;
  private rejection: Code | null = null;

  constructor(private readonly options: SocketOptions) {
    this.socket = new ResilientSocket<ServerMessage>({
      url: options.url,
      snapshot: "welcome",
      greeting: () => {
        this.rejection = null;
        this.hello = options.hello();
        return this.hello;
      },
      received: (message, arrived) => {
        if (message.type === "refused" && message.id === null && REJECTIONS.includes(message.code)) {
          this.rejection = message.code;
        } else {
          this.listener?.received(message, arrived);
        }
      },
      lost: ({ code, opened }) => {
        if (code === POLICY_VIOLATION && this.rejection) return this.reject(this.rejection, this.hello);
        this.listener?.lost();
        if (code !== undefined && !opened) void this.stopIfUnknown();
      },
    });
  }

  open(listener: ConnectionListener): void {
    this.listener = listener;
    this.socket.open();
  }

  send(command: Command | Aside): void {
    this.socket.send(command);
  }

  resync(): void {
    if (this.listener) this.socket.reconnect();
  }

  close(): void {
    this.listener = null;
    this.socket.close();
  }

  private async stopIfUnknown(): Promise<void> {
    if ((await this.options.isUnknownRoom()) && this.listener) this.reject("unknown_room", null);
  }

  private reject(code: Code, hello: Hello | null): void {
    this.socket.stop();
    this.options.rejected(code, hello);
  }
}
