import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type Crew, randomSeed } from "../engine/crew";
import { type EngineProblem, reasonOf } from "../engine/load";
import type { Obstacle } from "../engine/protocol";
import { engineSettings, NO_LIMIT, wantsBest } from "../engine/settings";
import type { Happening } from "../viewer/analysis";
import type { EngineReport, EngineRequest, Side } from "../wire/generated";
import type { Place } from "./place";

/** How long the engine takes over a move where the time has no limit. */
const MOVE_MS = 10_000;
/** Between two of its own moves, so that a game against itself can be followed. */
const PACE_MS = 300;

/** What the engine has found at one place. */
export interface Outlook {
  report: EngineReport | null;
  /** How long that has taken. */
  ms: number;
  finished: boolean;
  /** Why there is no report. */
  reason: EngineProblem | Obstacle | null;
}

export type Distances = Pick<EngineRequest, "own_distance" | "reply_distance">;

export const NO_DISTANCES: Distances = { own_distance: null, reply_distance: null };
const BEGUN: Outlook = { report: null, ms: 0, finished: false, reason: null };

/** Analyses each position that is shown, and plays the engine's moves. */
export class Adviser {
  /** They are for one game's opening, and so are not remembered. */
  readonly distances = signal(NO_DISTANCES);
  /** The sides for which the engine answers each move. */
  readonly plays = signal<readonly Side[]>([]);
  /** While the engine thinks of a move to play: the way to have it played now. */
  readonly moving = signal<AbortController | null>(null);
  /** Why the last move that was asked for was not played, until the board changes. */
  readonly refusal = signal<Outlook["reason"]>(null);
  /** The place that is analysed with no limit. */
  private readonly deeperAt = signal("");
  private readonly tries = signal(0);
  private readonly found = signal<{ order: string; outlook: Outlook } | null>(null);
  private stopNow = new AbortController();
  private pacing: ReturnType<typeof setTimeout> | undefined;

  /** Changes whenever the analysis has to begin again. Null while none is wanted. */
  private readonly order = computed(() => {
    const { on, time, depth, suggestions, threads, hash } = engineSettings.current.value;
    if (!on || !this.analyses.value) return null;
    const key = this.place.key.value;
    const limits = this.deeperAt.value === key ? [] : [time, depth];
    return JSON.stringify([limits, suggestions, threads, hash, this.distances.value, this.tries.value]) + key;
  });

  /** Of the position shown. Null while analysis is off. */
  readonly outlook = computed((): Outlook | null => {
    const [order, found] = [this.order.value, this.found.value];
    return order === null ? null : found?.order === order ? found.outlook : BEGUN;
  });

  /** While it `analyses` nothing, it can still be asked to move. */
  constructor(
    readonly place: Place,
    private readonly crew: Crew,
    private readonly analyses: ReadonlySignal<boolean>,
  ) {}

  /** Returns the way to stop. */
  run(): () => void {
    const stopWatching = this.place.analysis.watch((happening) => this.notice(happening));
    const stopThinking = effect(() => {
      const moving = this.moving.value;
      const order = moving ? this.place.key.value : this.order.value;
      if (order === null) return;
      const cancel = new AbortController();
      untracked(
        () => void (moving ? this.play(cancel.signal, moving.signal) : this.analyse(order, cancel.signal)),
      );
      return () => cancel.abort();
    });
    return () => {
      clearTimeout(this.pacing);
      stopWatching();
      stopThinking();
      this.moving.value = null;
      this.plays.value = [];
    };
  }

  /** Has the engine play the turn. If it is thinking of one, it plays what it has. */
  move(): void {
    const { only } = this.place.analysis.scene.peek().prospects;
    const moving = this.moving.peek();
    this.refusal.value = null;
    if (moving) moving.abort();
    else if (only !== null) this.place.play([{ type: "place", at: only }]);
    else this.moving.value = new AbortController();
  }

  setPlays(sides: readonly Side[]): void {
    clearTimeout(this.pacing);
    this.plays.value = sides;
    if (this.isItsTurn()) this.moving.peek() ?? this.move();
    else this.moving.value = null;
  }

  /** Keeps what it has found. */
  stop(): void {
    this.stopNow.abort();
  }

  goDeeper(): void {
    this.deeperAt.value = this.place.key.peek();
    this.retry();
  }

  retry(): void {
    this.tries.value++;
  }

  /** It answers moves that are played. Going through a game must not set it off. */
  private notice(happening: Happening): void {
    if (happening.type === "moved") {
      clearTimeout(this.pacing);
      this.moving.value = this.refusal.value = null;
    }
    const { index, line } = this.place.analysis.scene.peek();
    const isOthers = happening.type === "moved" && happening.by === "other" && happening.forward;
    const isPlayed = happening.type === "played" || (isOthers && index === line.length - 1);
    if (!isPlayed || this.place.isPlaying || !this.isItsTurn()) return;
    clearTimeout(this.pacing);
    this.pacing = setTimeout(() => this.moving.peek() ?? this.move(), PACE_MS);
  }

  private isItsTurn(): boolean {
    const { turn } = this.place.analysis.scene.peek().prospects;
    return turn !== null && this.plays.peek().includes(turn) && this.place.lingering.peek() === null;
  }

  private async analyse(order: string, cancel: AbortSignal): Promise<void> {
    if (this.outlook.peek()?.finished) return;
    const { time, depth, suggestions, threads, hash } = engineSettings.current.peek();
    const isDeeper = this.deeperAt.peek() === this.place.key.peek();
    const request = { ...this.request(isDeeper ? NO_LIMIT : depth), candidates: suggestions };
    const ms = isDeeper || time === NO_LIMIT ? Number.POSITIVE_INFINITY : time;
    const began = performance.now();
    const show = (outlook: Partial<Outlook>) => {
      this.found.value = { order, outlook: { ...BEGUN, ms: performance.now() - began, ...outlook } };
    };
    this.stopNow = new AbortController();
    const onProgress = (report: EngineReport) => show({ report });
    try {
      const controls = { cancel, enough: this.stopNow.signal, onProgress };
      const report = await this.crew.search(this.place.situation, request, { ms, threads, hash }, controls);
      if (!cancel.aborted) show({ report, finished: true });
    } catch (error) {
      const reason = reasonOf(error);
      if (reason && !cancel.aborted) show({ reason, finished: true });
    }
  }

  private async play(cancel: AbortSignal, enough: AbortSignal): Promise<void> {
    const { time, depth, strength, style, threads, hash } = engineSettings.current.peek();
    const known = this.outlook.peek();
    const request = { ...this.request(depth), strength, style };
    const limits = { ms: time === NO_LIMIT ? MOVE_MS : time, threads, hash };
    try {
      const { choice } = await ((wantsBest(request) && known?.finished && known.report) ||
        this.crew.search(this.place.situation, request, limits, { cancel, enough }));
      if (cancel.aborted) return;
      this.moving.value = null;
      const lingered = this.place.lingering.peek() !== null;
      this.place.play(choice);
      // To leave a pair is no move that anyone could see.
      if (lingered && choice.every(({ type }) => type === "done")) this.move();
    } catch (error) {
      const reason = reasonOf(error);
      if (cancel.aborted) return;
      this.moving.value = null;
      this.refusal.value = reason;
    }
  }

  private request(depth: number): Partial<EngineRequest> {
    return { ...this.distances.peek(), max_depth: depth === NO_LIMIT ? null : depth, seed: randomSeed() };
  }
}
