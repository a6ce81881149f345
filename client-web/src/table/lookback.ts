import { computed, signal } from "@preact/signals";
import { historyOf, type Move, positionAfter } from "./history";
import type { TableSession } from "./session";

/** Which move of the game, or of an undone variation, the board shows. */
export class Lookback {
  /** A place in the record, so that it stays put as moves arrive or are taken back. */
  private readonly picked = signal<{ game: string; id: number; recorded: number } | null>(null);
  private readonly game = computed(() => this.session.view.value?.game);
  private readonly events = computed(() => this.game.value?.events ?? []);

  readonly history = computed(() => historyOf(this.events.value));

  /** It lapses with its game, and when a takeback makes it the live position. */
  private readonly heldId = computed(() => {
    const picked = this.picked.value;
    if (!picked || picked.game !== this.game.value?.id) return null;
    const reached = this.history.value.variations.some(
      ({ id, moves, kept }) => id >= picked.recorded && moves[kept - 1]?.id === picked.id,
    );
    return reached ? null : picked.id;
  });

  readonly isLive = computed(() => this.heldId.value === null);
  /** The variation that the shown move was undone in, if it was. */
  readonly variation = computed(() =>
    this.history.value.variations.find(({ moves, kept }) =>
      moves.slice(kept).some(({ id }) => id === this.heldId.value),
    ),
  );
  /** The line that the shown move lies on, from the game's start. */
  readonly moves = computed(() => this.variation.value?.moves ?? this.history.value.main);
  readonly count = computed(() =>
    this.isLive.value
      ? this.moves.value.length
      : this.moves.value.findIndex(({ id }) => id === this.heldId.value) + 1,
  );
  readonly position = computed(
    () =>
      this.game.value &&
      positionAfter(this.game.value, this.moves.value.slice(0, this.count.value), this.isLive.value),
  );

  constructor(private readonly session: TableSession) {}

  /** Shows the board after a move. The game's last one is the live game. */
  show(move: Move | undefined): void {
    const game = this.game.peek();
    const live = !game || !move || move.id === this.history.peek().main.at(-1)?.id;
    this.picked.value = live ? null : { game: game.id, id: move.id, recorded: game.events.length };
  }

  showFirst(): void {
    this.show(this.moves.peek()[0]);
  }

  step(by: number): void {
    const moves = this.moves.peek();
    this.show(moves[Math.max(1, Math.min(moves.length, this.count.peek() + by)) - 1]);
  }

  backToLive(): void {
    this.picked.value = null;
  }
}
