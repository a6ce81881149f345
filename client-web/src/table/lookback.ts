import { computed, signal } from "@preact/signals";
import { movesOf, positionAfter } from "./history";
import type { TableSession } from "./session";

/** Which move of the game the board shows. */
export class Lookback {
  /** Counted from the start, so that it stays put as moves arrive. It lapses with its game. */
  private readonly held = signal<{ game: string; count: number } | null>(null);
  private readonly game = computed(() => this.session.view.value?.game);

  readonly moves = computed(() => movesOf(this.game.value?.events ?? []));
  readonly isLive = computed(() => this.held.value === null || this.held.value.game !== this.game.value?.id);
  readonly count = computed(() =>
    this.isLive.value ? this.moves.value.length : (this.held.value?.count ?? 0),
  );
  readonly position = computed(
    () => this.game.value && positionAfter(this.game.value, this.moves.value, this.count.value),
  );

  constructor(private readonly session: TableSession) {}

  /** Shows the board after a move. The last one, or any beyond it, is the live game. */
  show(move: number): void {
    const game = this.game.peek()?.id;
    const count = Math.max(1, move);
    this.held.value = game === undefined || count >= this.moves.peek().length ? null : { game, count };
  }

  step(by: number): void {
    this.show(this.count.peek() + by);
  }

  backToLive(): void {
    this.held.value = null;
  }
}
