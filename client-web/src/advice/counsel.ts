import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { BLANK, type Sketch } from "../board/sketch";
import type { Crew } from "../engine/crew";
import { engineSettings } from "../engine/settings";
import { percentOf } from "../engine/words";
import type { Analysis } from "../viewer/analysis";
import type { EngineCandidate, EnginePlay, LiveAdvice, LivePick } from "../wire/generated";
import { Adviser } from "./adviser";
import { Explainer } from "./explainer";
import { pointOf, sketchOfLine } from "./lines";
import { Place } from "./place";
import { Reviewer } from "./reviewer";

/** All that the engine does for one record, and what of it is drawn. */
export class Counsel {
  readonly place: Place;
  readonly adviser: Adviser;
  readonly explainer: Explainer;
  readonly reviewer: Reviewer;
  /** What is open under the candidates. */
  readonly detail = signal<"explain" | "review" | null>(null);
  /** The line that is being pointed at. It is asked for, since a candidate's changes as the search goes on. */
  readonly preview = signal<(() => readonly EnginePlay[] | undefined) | null>(null);

  private readonly picks = computed(() => picksOf(this.adviser.outlook.value?.report?.candidates ?? []));

  readonly sketch = computed((): Sketch | undefined => {
    if (!this.shows.value) return undefined;
    const line = this.preview.value?.();
    if (line) return sketchOfLine(line);
    const picks = this.picks.value;
    if (this.detail.value === "review") return { ...BLANK, picks, ...this.lapseShown(picks) };
    const { threats, influence = null, dead = [] } = this.explainer.findings.value;
    return {
      ...BLANK,
      picks,
      tags: threats?.tags ?? [],
      rings: threats?.must_block ?? [],
      influence,
      struck: dead,
    };
  });

  /** What the audience of a live board may see. */
  readonly advice = computed((): LiveAdvice | null => {
    const side = engineSettings.current.value.onStream ? this.adviser.outlook.value?.report?.side : undefined;
    return side === undefined
      ? null
      : { node: this.place.analysis.stop.value.id, side, picks: this.picks.value };
  });

  /** While it `shows` nothing, it analyses nothing. */
  constructor(
    analysis: Analysis,
    readonly crew: Crew,
    private readonly shows: ReadonlySignal<boolean>,
  ) {
    this.place = new Place(analysis);
    this.adviser = new Adviser(this.place, crew, shows);
    this.explainer = new Explainer(this.place, crew);
    this.reviewer = new Reviewer(this.place, crew);
  }

  /** Returns the way to stop. */
  run(): () => void {
    const stops = [
      this.adviser.run(),
      effect(() =>
        this.detail.value === "explain" && this.shows.value
          ? untracked(() => this.explainer.run())
          : undefined,
      ),
      this.place.analysis.watch(({ type }) => {
        if (type === "moved") this.preview.value = null;
      }),
      () => this.reviewer.cancel(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  toggle(detail: "explain" | "review"): void {
    this.preview.value = null;
    this.detail.value = this.detail.peek() === detail ? null : detail;
    if (this.detail.peek() === "review" && !this.reviewer.reviewed.peek()) void this.reviewer.start();
  }

  /** Before a turn that went wrong: its point struck out, and the better one unless the analysis has its own. */
  private lapseShown(picks: readonly LivePick[]): Partial<Sketch> {
    const [reviewed, { position, exactly }] = [this.reviewer.reviewed.value, this.reviewer.at.value];
    const lapse = reviewed?.lapses.find((lapse) => exactly && lapse.position === position);
    if (!lapse) return {};
    const played = pointOf(reviewed?.positions[position]?.played ?? []);
    return {
      picks: picks.length > 0 ? picks : picksOf([lapse.better]),
      struck: played === undefined || played === pointOf(lapse.better.turn) ? [] : [played],
    };
  }
}

/** Turns that differ only in their removals share a point, which shows the best of them. */
function picksOf(candidates: readonly EngineCandidate[]): LivePick[] {
  const picks: LivePick[] = [];
  for (const { turn, odds, score } of candidates) {
    const at = pointOf(turn);
    if (at === undefined || picks.some((pick) => pick.at === at)) continue;
    picks.push({ at, percent: percentOf(odds), ...(score.kind === "win" && { wins_in: score.moves }) });
  }
  return picks;
}
