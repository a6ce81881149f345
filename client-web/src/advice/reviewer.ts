import { computed, signal } from "@preact/signals";
import { sideCountOf } from "../board/surface";
import type { Crew } from "../engine/crew";
import type { Lane } from "../engine/lane";
import { type EngineProblem, loadEngine, reasonOf } from "../engine/load";
import { engineSettings, NO_LIMIT } from "../engine/settings";
import type { EngineDeed, GameReview, NodeId, ReviewReading, Stop } from "../wire/generated";
import { turnStarts } from "./lines";
import type { Place } from "./place";

/** A position gets a tenth of the time setting, within these. */
const POSITION_MS = { least: 100, most: 3_000 };

export interface ReviewedPosition {
  /** In its line. */
  index: number;
  /** Undefined once its move has been given up. */
  node(): NodeId | undefined;
  /** The stones and passes so far. */
  number: number;
  played: EngineDeed[];
}

export interface Reviewed extends GameReview {
  positions: ReviewedPosition[];
  read: number;
  state: "running" | "finished" | "cancelled" | EngineProblem;
}

/** Has workers read every position of a line, and the core judge them. */
export class Reviewer {
  readonly reviewed = signal<Reviewed | null>(null);
  private cancelling = new AbortController();

  /** The last of its positions on the way to the move shown, and whether it is the one shown. */
  readonly at = computed(() => {
    const { line, index } = this.place.analysis.scene.value;
    const positions = this.reviewed.value?.positions ?? [];
    const position = positions.findLastIndex((it) => it.index <= index && line[it.index]?.id === it.node());
    return { position, exactly: positions[position]?.index === index };
  });

  /** Whether the line shown has other moves than the one that was reviewed. */
  readonly isOfAnotherLine = computed(() => {
    const end = this.reviewed.value?.positions.at(-1);
    return end !== undefined && this.place.analysis.scene.value.line.at(-1)?.id !== end.node();
  });

  constructor(
    readonly place: Place,
    private readonly crew: Crew,
  ) {}

  /** Reviews the line shown, from its start to its end. */
  async start(): Promise<void> {
    this.cancel();
    this.cancelling = new AbortController();
    const { signal: cancel } = this.cancelling;
    const { scene, notebook, header } = this.place.analysis;
    const { line } = scene.peek();
    const positions = turnStarts(line.map(({ step }) => step)).map(({ index, played }) => {
      const { id = 0, number = 0 } = line[index] ?? {};
      return { index, played, number, node: notebook.bookmark(id) };
    });
    const chances = positions.map(() => null);
    this.reviewed.value = { positions, chances, lapses: [], read: 0, state: "running" };
    const readings = positions.map((): ReviewReading => ({ kind: "unread" }));
    // From the end, so that each search finds the later ones in its hash table.
    const waiting = [...positions.entries()];
    const { threads, hash } = engineSettings.current.peek();
    const lanes = Array.from({ length: threads }, () => this.crew.lane(Math.ceil(hash / threads)));
    let read = 0;

    const work = async (lane: Lane) => {
      const { core } = await loadEngine();
      for (let next = waiting.pop(); next; next = waiting.pop()) {
        const [place, { index, played }] = next;
        readings[place] = await this.read(lane, line.slice(0, index + 1), played, cancel);
        cancel.throwIfAborted();
        const review: GameReview = JSON.parse(
          core.review(JSON.stringify(readings), sideCountOf(header.game)),
        );
        this.update({ ...review, read: ++read });
      }
    };
    try {
      await Promise.all(lanes.map(work));
      this.update({ state: "finished" });
    } catch (error) {
      const reason = reasonOf(error);
      if (typeof reason === "string" && !cancel.aborted) {
        this.update({ state: reason });
        this.cancelling.abort();
      }
    } finally {
      for (const lane of lanes) lane.close();
    }
  }

  /** Keeps what has been read. */
  cancel(): void {
    this.cancelling.abort();
    if (this.reviewed.peek()?.state === "running") this.update({ state: "cancelled" });
  }

  show(position: number): void {
    const node = this.reviewed.peek()?.positions[position]?.node();
    if (node !== undefined) this.place.analysis.go(node);
  }

  private async read(
    lane: Lane,
    line: Stop[],
    played: EngineDeed[],
    cancel: AbortSignal,
  ): Promise<ReviewReading> {
    const { time, depth } = engineSettings.current.peek();
    const { least, most } = POSITION_MS;
    const ms = time === NO_LIMIT ? most : Math.max(least, Math.min(most, time / 10));
    const request = { max_depth: depth === NO_LIMIT ? null : depth };
    try {
      const { side, candidates } = await lane.run(
        this.place.after(line),
        { kind: "search", request, ms },
        { cancel },
      );
      return candidates[0] ? { kind: "open", side, best: candidates[0], played } : { kind: "unread" };
    } catch (error) {
      const reason = reasonOf(error);
      if (reason === null || typeof reason === "string") throw error;
      return reason.cause === "over" ? { kind: "over", winner: reason.result.winner } : { kind: "unread" };
    }
  }

  private update(changes: Partial<Reviewed>): void {
    const before = this.reviewed.peek();
    if (before) this.reviewed.value = { ...before, ...changes };
  }
}
