import { signal } from "@preact/signals";
import { obstacleIn } from "../connection/obstacle";
import { ResilientSocket } from "../connection/resilient";
import { withPassword } from "../setup/password";
import { socketUrl } from "../shell/site";
import type { OpenedPairing, OpenPairing, PairingMessage } from "../wire/generated";
import { type Problem, problemOf, request } from "../wire/http";
import type { Refused } from "../wire/messages";
import { pairingMemory } from "./memory";

/** What asking again does not mend. */
const FINAL: readonly Problem[] = ["pairing_taken", "pairing_moved", "bad_token", "bad_password"];

export function openPairing(body: OpenPairing = {}): Promise<OpenedPairing> {
  return withPassword("room", (password) => request("POST", "pairings", { body: { ...body, password } }));
}

interface Listener {
  /** This page has its place, and the other is there or not. Also called when the socket goes. */
  introduced(together: boolean): void;
  received(data: string): void;
}

/** The socket on which the server introduces two pages. The creator's opens the pairing again if it has gone. */
export class Signalling {
  /** Why this page has no place there. */
  readonly problem = signal<Problem | null>(null);
  readonly admitted = signal(false);
  /** Whether the server has the other page's socket too. */
  readonly together = signal(false);
  private readonly socket: ResilientSocket<PairingMessage | Refused>;
  private refusal: Problem | null = null;
  private reopening = false;
  private closed = false;

  constructor(
    private readonly id: string,
    private readonly listener: Listener,
  ) {
    this.socket = new ResilientSocket<PairingMessage | Refused>({
      url: socketUrl(`api/pairings/${id}/ws`),
      snapshot: "presence",
      greeting: () => ({ type: "hello", token: pairingMemory(id).current.peek().token }),
      received: (message) => this.receive(message),
      lost: () => this.lost(),
    });
    this.socket.open();
  }

  send(data: string): void {
    if (this.together.peek()) this.socket.send({ type: "signal", data });
  }

  close(): void {
    this.closed = true;
    this.socket.close();
  }

  private receive(message: PairingMessage | Refused): void {
    if (message.type === "signal") {
      this.listener.received(message.data);
    } else if (message.type === "presence") {
      if (message.friend !== null) pairingMemory(this.id).update({ friend: message.friend });
      this.refusal = null;
      this.problem.value = null;
      this.admitted.value = true;
      this.setTogether(message.together);
    } else if (message.type === "refused" && (!this.admitted.peek() || message.code === "pairing_moved")) {
      this.refusal = obstacleIn(message) ?? message.code;
    }
  }

  private lost(): void {
    const problem = this.refusal ?? "unreachable";
    this.refusal = null;
    this.admitted.value = false;
    this.setTogether(false);
    if (problem === "unknown_pairing" && pairingMemory(this.id).current.peek().creator) void this.reopen();
    else this.fail(problem);
  }

  private async reopen(): Promise<void> {
    if (this.reopening) return;
    const { token, friend } = pairingMemory(this.id).current.peek();
    this.reopening = true;
    try {
      await openPairing({ token, friend });
      if (!this.closed && !this.admitted.peek()) this.socket.reconnect();
    } catch (error) {
      this.fail(problemOf(error));
    } finally {
      this.reopening = false;
    }
  }

  private fail(problem: Problem): void {
    this.problem.value = problem;
    if (FINAL.includes(problem)) this.socket.stop();
  }

  private setTogether(together: boolean): void {
    this.together.value = together;
    this.listener.introduced(together);
  }
}
