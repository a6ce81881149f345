import { signal } from "@preact/signals";
import type { RawPeers } from "../core/peer";
import { randomHex } from "../storage/randomHex";
import { Meeting } from "./meeting";
import { erase, pairingMemory, visited } from "./memory";
import { forget, forgetOldest } from "./shelf";

/** For a tab that has the pairing open to hear that it must let go, and for its last write to arrive. */
const HANDOVER_MS = 150;

/** Holds a pairing for this tab. Two tabs that both played would tell the other page two stories. */
export class Tenancy {
  /** "unreadable" is a room that a later release has stored. */
  readonly state = signal<Meeting | "opening" | "elsewhere" | "unreadable">("opening");
  private readonly tab = randomHex(8);
  private readonly memory;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly core: RawPeers,
    private readonly id: string,
  ) {
    this.memory = pairingMemory(id);
  }

  /** Returns the function that ends it. */
  begin(): () => void {
    const release = () => this.release();
    const comeBack = ({ persisted }: PageTransitionEvent) => persisted && this.take();
    this.take();
    const stop = this.memory.current.subscribe(() => this.holds || this.close("elsewhere"));
    addEventListener("pagehide", release);
    addEventListener("pageshow", comeBack);
    return () => {
      removeEventListener("pagehide", release);
      removeEventListener("pageshow", comeBack);
      stop();
      release();
    };
  }

  take(): void {
    const { tab, token = randomHex(16) } = this.memory.current.peek();
    this.close("opening");
    this.memory.update({ tab: this.tab, token });
    if (tab === undefined) this.open();
    else this.timer = setTimeout(() => this.open(), HANDOVER_MS);
  }

  /** For good. */
  async leave(): Promise<void> {
    this.close("opening");
    await forget(this.core, this.id);
  }

  private get holds(): boolean {
    return this.memory.current.peek().tab === this.tab;
  }

  private open(): void {
    const { room, creator } = this.memory.current.peek();
    const secret = crypto.getRandomValues(new Uint8Array(32));
    const raw = room === undefined ? this.core.Peer.open(creator, secret) : this.core.Peer.restore(room);
    const keep = (saved: string) => this.holds && this.memory.update({ room: saved });
    this.state.value = raw ? new Meeting(this.id, raw, keep) : "unreadable";
    forgetOldest(this.core, this.id);
  }

  private close(next: "opening" | "elsewhere"): void {
    const state = this.state.peek();
    clearTimeout(this.timer);
    this.state.value = next;
    if (state instanceof Meeting) state.close();
  }

  private release(): void {
    const state = this.state.peek();
    const problem = state instanceof Meeting ? state.signalling.problem.peek() : null;
    this.close("opening");
    if (!this.holds) return;
    const wasTurnedAway = problem === "pairing_taken" || problem === "unknown_pairing";
    if (wasTurnedAway && visited.current.peek()[this.id] === undefined) erase(this.id);
    else this.memory.update({ tab: undefined });
  }
}
