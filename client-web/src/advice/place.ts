import { batch, computed, signal } from "@preact/signals";
import type { Situation } from "../engine/protocol";
import { engineSettings } from "../engine/settings";
import type { Analysis } from "../viewer/analysis";
import type { EngineDeed, Side, Stop } from "../wire/generated";

/** The position shown, as the engine is told of it, and the way to play the engine's turns there. */
export class Place {
  /** A node's id changes when it is stored, and a comment changes the scene. The steps stay. */
  private readonly steps = computed(() => {
    const { line, index } = this.analysis.scene.value;
    return stepsOf(line.slice(0, index + 1));
  });
  /** The steps after which the mover is known to have removed all that they want to. */
  private readonly doneAfter = signal("");

  /** The side that has placed its stone, and may yet remove a pair. A record has no Done to tell. */
  readonly lingering = computed((): Side | null => {
    const { prospects, line, index } = this.analysis.scene.value;
    const side = prospects.dead_pairs.find(
      ({ removable_by }) => removable_by !== prospects.turn,
    )?.removable_by;
    const next = line[index + 1]?.step;
    const wentOn = next !== undefined && "side" in next && next.side !== side;
    return side === undefined || wentOn || this.doneAfter.value === this.steps.value ? null : side;
  });

  /** The same for as long as the engine would be asked the same. */
  readonly key = computed(
    () => `${engineSettings.current.value.rule} ${this.lingering.value} ${this.steps.value}`,
  );
  /** True while a turn of several steps is being played. */
  isPlaying = false;
  private game: string | undefined;

  constructor(readonly analysis: Analysis) {}

  get situation(): Situation {
    return { ...this.after([]), steps: this.steps.peek(), done: this.lingering.peek() === null };
  }

  /** At the end of a line, and of its last turn. */
  after(line: readonly Stop[]): Extract<Situation, { steps: string }> {
    this.game ??= JSON.stringify(this.analysis.header.game);
    return { game: this.game, steps: stepsOf(line), rules: engineSettings.current.peek().rule, done: true };
  }

  /** Plays whole turns from here, as far as they are allowed. Someone who may not edit is asked first. */
  play(deeds: readonly EngineDeed[]): void {
    const { analysis } = this;
    const from = analysis.stop.peek().id;
    const moves = deeds.filter((deed) => deed.type !== "done");
    if (moves.length > 1 && !analysis.permits(() => analysis.go(from) && this.play(deeds))) return;
    batch(() => {
      this.isPlaying = true;
      const isWhole = moves.every((move) => {
        const { index, prospects } = analysis.scene.peek();
        // Where no rule is enforced, nothing can be removed.
        if (move.type === "remove" && !prospects.judged) return true;
        analysis.play(move);
        return analysis.scene.peek().index > index;
      });
      this.isPlaying = false;
      if (!isWhole) return;
      this.doneAfter.value = this.steps.peek();
      analysis.tell({ type: "played" });
    });
  }
}

function stepsOf(line: readonly Stop[]): string {
  return JSON.stringify(line.map(({ step }) => step));
}
