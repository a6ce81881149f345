import { batch, signal } from "@preact/signals";
import { obstacleIn } from "../connection/obstacle";
import { ResilientSocket } from "../connection/resilient";
import type { FromStudy } from "../core/Notebook";
import { socketUrl } from "../shell/site";
import {
  type GameId,
  type LiveAdvice,
  type LiveBoard,
  PROTOCOL,
  type StudyPresence,
  type StudyRequest,
  type VoteTally,
} from "../wire/generated";
import { problemOf, request } from "../wire/http";
import { causeOf, type Problem } from "../wire/problem";

/** The record's size is not known before it comes. A megabyte takes this long at 400 kbit/s. */
const SNAPSHOT_MS = 20_000;

export type Welcome = Extract<FromStudy, { type: "welcome" }> & { live: LiveBoard };

export interface LinkListener {
  hello(): Omit<Extract<StudyRequest, { type: "hello" }>, "type">;
  /** Throws if it cannot read the record. */
  welcomed(welcome: Welcome): void;
  /** Anything else, once the link's own signals have taken it in. */
  received?(message: FromStudy): void;
  lost?(): void;
}

/** A socket to a live board, with all that the board has besides its record. */
export class LiveLink {
  readonly state = signal<"connecting" | "live" | "lost" | "gone" | "outdated">("connecting");
  /** The limit that keeps this socket out. */
  readonly obstacle = signal<Problem | null>(null);
  /** Null until the first welcome. */
  readonly presence = signal<StudyPresence | null>(null);
  /** The host's, encoded. */
  readonly look = signal("");
  /** Null while no vote is open. */
  readonly tally = signal<VoteTally | null>(null);
  /** What the host's engine suggests, if the host shows that. */
  readonly advice = signal<LiveAdvice | null>(null);
  /** Of the record last welcomed with. All that is sent names it, so nothing lands on a later one. */
  private generation: number | undefined;
  private readonly socket: ResilientSocket<FromStudy>;

  constructor(
    readonly id: GameId,
    private readonly listener: LinkListener,
  ) {
    this.socket = new ResilientSocket<FromStudy>({
      url: socketUrl(`api/studies/${id}/ws`),
      snapshot: "welcome",
      snapshotMs: SNAPSHOT_MS,
      greeting: () => ({ type: "hello", generation: this.generation, ...listener.hello() }),
      received: (message) => batch(() => this.receive(message)),
      lost: ({ code, opened }) => {
        this.state.value = "lost";
        listener.lost?.();
        // A browser cannot see why an upgrade failed, so the server is asked.
        if (code !== undefined && !opened) void this.stopIfGone();
      },
    });
    this.socket.open();
  }

  /** Whether it went. */
  send(message: StudyRequest & { id: string | number }): boolean {
    const live = this.state.peek() === "live";
    if (live) this.socket.send({ ...message, generation: this.generation });
    return live;
  }

  /** Says hello again, for a new welcome. */
  renew(): void {
    if (this.state.peek() !== "live") return;
    this.state.value = "connecting";
    this.listener.lost?.();
    this.socket.reconnect();
  }

  end(state: "gone" | "outdated"): void {
    this.state.value = state;
    this.tally.value = this.advice.value = null;
    this.socket.stop();
  }

  close(): void {
    this.state.value = "connecting";
    this.socket.close();
  }

  private receive(message: FromStudy): void {
    if (message.type === "welcome") {
      if (message.protocol !== PROTOCOL) this.end("outdated");
      else if (message.live) this.welcome({ ...message, live: message.live });
      else this.end("gone");
      return;
    }
    if (message.type === "presence") this.presence.value = message;
    if (message.type === "look") this.look.value = message.look;
    if (message.type === "advice") this.advice.value = message.advice;
    if (message.type === "tally") this.tally.value = message.tally;
    if (message.type === "refused" && message.id === null) this.obstacle.value = obstacleIn(message);
    else this.listener.received?.(message);
  }

  private welcome(welcome: Welcome): void {
    const { visitors, editors, audience, live } = welcome;
    this.generation = live.generation;
    this.state.value = "live";
    this.obstacle.value = null;
    this.presence.value = { visitors, editors, audience };
    this.look.value = live.look;
    this.tally.value = live.tally;
    this.advice.value = live.advice ?? null;
    try {
      this.listener.welcomed(welcome);
    } catch {
      this.end("outdated");
    }
  }

  private async stopIfGone(): Promise<void> {
    const problem = await request("GET", `games/${this.id}/card`).then(() => null, problemOf);
    if (problem && causeOf(problem) === "unknown_game" && this.state.peek() === "lost") this.end("gone");
  }
}
