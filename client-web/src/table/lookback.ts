import { computed, signal } from "@preact/signals";
import { goPositionBefore, historyOf, type Move, positionAfter } from "./history";
import type { TableSession } from "./session";

/** In place of a move's id, for the position that a game started from. */
const START = -1;

/** Which move of the game, or of an undone variation, the board shows. */
export class Lookback {
  /** A place in the record, so that it stays put as moves arrive or are taken back. */
  private readonly picked = signal<{ game: string; id: number; recorded: number } | null>(null);
  private readonly game = computed(() => this.session.view.value?.game);
  private readonly events = computed(() => this.game.value?.events ?? []);
  private readonly isGo = computed(() => this.game.value?.setup.rules === "go");

  readonly history = computed(() => historyOf(this.events.value, this.isGo.value));

  /** It lapses with its game, and when a takeback makes it the live position. */
  private readonly heldId = computed(() => {
    const picked = this.picked.value;
    if (!picked || picked.game !== this.game.value?.id) return null;
    const reached = this.history.value.variations.some(
      ({ id, moves, kept }) => id >= picked.recorded && (moves[kept - 1]?.id ?? START) === picked.id,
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
  /** The fewest moves that can be shown. An empty board is not worth a step. */
  readonly leastCount = computed(() => (this.game.value?.setup.start ? 0 : 1));
  readonly position = computed(() => {
    const [game, moves, count] = [this.game.value, this.moves.value, this.count.value];
    if (game?.setup.rules !== "go")
      return game && positionAfter(game, moves.slice(0, count), this.isLive.value);
    return goPositionBefore(
      game,
      game.setup,
      moves[count]?.id ?? this.variation.value?.id ?? game.events.length,
    );
  });

  constructor(private readonly session: TableSession) {}

  /** Shows the board after a move, or before any. The game's last one is the live game. */
  show(move: Move | undefined): void {
    const game = this.game.peek();
    const id = move?.id ?? START;
    const live = !game || id === (this.history.peek().main.at(-1)?.id ?? START);
    this.picked.value = live ? null : { game: game.id, id, recorded: game.events.length };
  }

  showFirst(): void {
    this.show(this.moves.peek()[this.leastCount.peek() - 1]);
  }

  step(by: number): void {
    const moves = this.moves.peek();
    this.show(moves[Math.max(this.leastCount.peek(), Math.min(moves.length, this.count.peek() + by)) - 1]);
  }

  backToLive(): void {
    this.picked.value = null;
  }
}
