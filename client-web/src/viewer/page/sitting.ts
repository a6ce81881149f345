import { batch, computed, effect, signal } from "@preact/signals";
import { loadStudyCore } from "../../core/load";
import { Notebook } from "../../core/Notebook";
import { gamePath } from "../../shell/paths";
import type { GameCard, GameId } from "../../wire/generated";
import { type Problem, problemOf } from "../../wire/http";
import { causeOf } from "../../wire/problem";
import { Analysis } from "../analysis";
import { fetchCard, fetchRecord, studyOf } from "./api";
import { nodeAt, openingNode, type Place, placeOf, queryOf } from "./place";
import { StudyLink } from "./studyLink";

/** Between tries to make the study, while the server cannot be reached. */
const RETRY_MS = 2_000;
const PASSING: readonly Problem[] = ["unreachable", "rate_limited", "storage_failed", "unavailable"];

export type Saving = "saved" | "saving" | "offline" | "failed";

/** One visit to a game or a study on the server. A game's first edit turns it into a visit to its study. */
export class Sitting {
  /** Of what is open. For a moment after the first edit it is still the game's. */
  readonly card;
  readonly link = signal<StudyLink | null>(null);
  /** How the study's making stands, until it has a link. */
  readonly making = signal<"asking" | "retrying" | { problem: Problem } | null>(null);
  /** The edit that a visitor tried, while they are offered a copy to make it in. */
  readonly offer = signal<(() => void) | null>(null);
  /** Whether a private game has just become a study, which is not private. */
  readonly openedUp = computed(
    () => this.wasPrivate && this.card.value.kind === "study" && this.card.value.access !== "private",
  );
  readonly id = computed(() => this.link.value?.id ?? this.card.value.id);
  readonly place = computed(() => placeOf(this.analysis, this.link.value !== null));
  /** The address of the move shown. */
  readonly path = computed(() => `${gamePath(this.id.value)}${queryOf(this.place.value)}`);

  /** Null for a game that nobody has edited. */
  readonly saving = computed((): Saving | null => {
    const [link, making] = [this.link.value, this.making.value];
    if (!link)
      return making && (making === "asking" ? "saving" : making === "retrying" ? "offline" : "failed");
    if (this.unsaved.value === 0) return "saved";
    if (link.state.value === "gone" || link.state.value === "outdated") return "failed";
    return link.state.value === "lost" || link.state.value === "stalled" ? "offline" : "saving";
  });

  /** The notebook changes only where its scene does. */
  private readonly unsaved = computed(() => this.analysis.scene.value && this.analysis.notebook.waiting());
  /** An edit that was tried before the server had said who may edit. */
  private early: (() => void) | null = null;
  /** What became of the move that the address named. */
  private readonly address: "found" | "unknown" | null;
  private readonly wasPrivate: boolean;
  private ended = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** Throws a `RequestError` or a `CoreError`. */
  static async open(id: GameId, place: Place | null): Promise<Sitting> {
    const [card, record] = await Promise.all([fetchCard(id), fetchRecord(id), loadStudyCore()]);
    const isGame = card.kind !== "study";
    const analysis = new Analysis(await Notebook.open(record, { isGame }), { edited: !isGame });
    return new Sitting(card, analysis, place);
  }

  private constructor(
    card: GameCard,
    readonly analysis: Analysis,
    asked: Place | null,
  ) {
    this.card = signal(card);
    this.wasPrivate = card.kind !== "study" && card.access === "private";
    const node = asked && nodeAt(analysis, asked);
    const found = typeof node === "number" && analysis.go(node, "other");
    this.address = asked && (found ? "found" : "unknown");
    if (!found) analysis.go(openingNode(analysis), "other");
    analysis.permits = (again) => this.permits(again);
  }

  /** Returns the way to leave. What is still unsaved then goes on being saved, behind the next page. */
  begin(): () => void {
    const { analysis, address } = this;
    const { id, kind, mine } = this.card.peek();
    if (kind === "study") this.connect(id, { stays: address === "found", owner: mine !== null });
    if (address === "unknown") analysis.tell({ type: "refused", code: "unknown_node" });

    const stopWatching = analysis.watch(({ type }) => {
      if (type === "edited" && this.unsaved.peek() > 0 && !this.making.peek()) void this.makeStudy();
    });
    const warn = (event: BeforeUnloadEvent) => {
      if (this.unsaved.peek() > 0 || analysis.commenting.isChanged()) event.preventDefault();
    };
    addEventListener("beforeunload", warn);

    return () => {
      analysis.commenting.save();
      const stopWaiting = effect(() => {
        if (this.saving.value === "saving" || this.saving.value === "offline") return;
        queueMicrotask(() => {
          this.ended = true;
          stopWaiting();
          stopWatching();
          removeEventListener("beforeunload", warn);
          clearTimeout(this.retry);
          this.link.peek()?.close();
          analysis.notebook.close();
        });
      });
    };
  }

  /** Makes or reopens this device's study of the game. */
  async makeStudy(): Promise<void> {
    if (this.link.peek()) return;
    clearTimeout(this.retry);
    if (this.making.peek() !== "retrying") this.making.value = "asking";
    try {
      this.adopt(await studyOf(this.card.peek().id));
    } catch (error) {
      const problem = problemOf(error);
      const passing = PASSING.includes(causeOf(problem)) && this.unsaved.peek() > 0;
      this.making.value = passing ? "retrying" : { problem };
      if (passing) this.retry = setTimeout(() => void this.makeStudy(), RETRY_MS);
    }
  }

  /** Goes on in a copy of the study, and makes there the edit that was tried. Throws a `RequestError`. */
  async takeCopy(): Promise<void> {
    const copy = await studyOf(this.id.peek());
    this.early = this.offer.peek();
    this.offer.value = null;
    this.adopt(copy);
  }

  private adopt(study: GameId): void {
    if (this.ended) return;
    batch(() => {
      this.link.peek()?.close();
      this.connect(study, { stays: true, owner: true });
      this.making.value = null;
    });
  }

  /** One who `stays` has chosen their move, and is not taken to the one that the study's editors show. */
  private connect(id: GameId, { stays, owner }: { stays: boolean; owner: boolean }): void {
    const { analysis } = this;
    let first = true;
    const link: StudyLink = new StudyLink(id, analysis, {
      welcomed: (shown, renewed) => {
        if (renewed || this.card.peek().id !== id) void this.refreshCard();
        if (!first) return;
        first = false;
        if (stays) link.following.arriveElsewhere(shown, link.presence.peek()?.visitors === 1);
        this.early?.();
        this.early = null;
      },
      isGone: () =>
        fetchCard(id).then(
          () => false,
          (error: unknown) => problemOf(error) === "unknown_game",
        ),
    });
    link.owner.value = owner;
    this.link.value = link;
  }

  /** If it fails, the page keeps the card that it has, and asks again after the next welcome. */
  private async refreshCard(): Promise<void> {
    const card = await fetchCard(this.id.peek()).catch((error: unknown) => void problemOf(error));
    if (card?.id === this.id.peek()) this.card.value = card;
  }

  private permits(again: () => void): boolean {
    const link = this.link.peek();
    if (!link || link.mayEdit.peek()) return true;
    if (link.state.peek() === "connecting" && !link.presence.peek()) this.early = again;
    else this.offer.value = again;
    return false;
  }
}
