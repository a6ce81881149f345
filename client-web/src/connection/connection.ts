import type { ServerMessage } from "../wire/generated";
import type { Aside, Command } from "../wire/messages";

/** A way to a room, whatever carries it. It mends itself, and begins every new start with a welcome. */
export interface Connection {
  open(listener: ConnectionListener): void;
  /** A command sent between `lost` and the next welcome goes nowhere. */
  send(command: Command | Aside): void;
  /** Asks for a new welcome. */
  resync(): void;
  close(): void;
}

export interface ConnectionListener {
  /** `arrived`, on the clock of `performance.now`, is given where the message may have waited. */
  received(message: ServerMessage, arrived?: number): void;
  lost(): void;
}
