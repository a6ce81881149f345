import { type ReadonlySignal, signal } from "@preact/signals";
import type { LiveList } from "./feed";

/** Time to take in the winning line, and for players who have dropped off to come back. */
export const LINGER_MS = 6_000;

/** Picks the most watched game, and keeps to it for as long as it is listed, whatever overtakes it. */
export class Follower {
  /** With no other game to go to, it stays the last one. */
  readonly room = signal<string | null>(null);
  /** Whether that game has left the list, and another is there to follow. */
  readonly leaving = signal(false);

  private lingered = true;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly list: ReadonlySignal<LiveList | null>) {}

  /** Returns the function that stops following. */
  begin(): () => void {
    const unsubscribe = this.list.subscribe(() => this.review());
    return () => {
      unsubscribe();
      clearTimeout(this.timer);
    };
  }

  private review(): void {
    const playing = this.list.peek()?.playing.map(({ room }) => room) ?? [];
    if (this.lingered && playing[0] !== undefined) this.room.value = playing[0];
    const room = this.room.peek();
    const listed = room !== null && playing.includes(room);
    this.leaving.value = !listed && playing.length > 0;
    if (listed) {
      clearTimeout(this.timer);
      this.timer = undefined;
      this.lingered = false;
    } else if (!this.lingered) {
      this.timer ??= setTimeout(() => {
        this.lingered = true;
        this.review();
      }, LINGER_MS);
    }
  }
}
