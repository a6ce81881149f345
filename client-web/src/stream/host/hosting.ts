import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { newId } from "../../saved/library";
import type { Desk } from "../../studio/desk";
import type { LiveAdvice } from "../../wire/generated";
import { LiveLink } from "../link";
import { createBoard, deleteBoard, ownsBoard } from "./api";
import { Broadcast } from "./broadcast";
import { keepAgreed, liveMemory } from "./memory";

/** After this long with no tab as the host, the stream is over, and the next game is nobody else's to see. */
const LAPSE_MS = 60 * 60_000;
/** A tab that crashes cannot say when it left. */
const NOTE_EVERY_MS = 5 * 60_000;

/** Whether a study board is live. Of a browser's tabs one is the host, and the others only hear how the board stands. */
export class Hosting {
  readonly broadcast = signal<Broadcast | null>(null);
  /** The host's own, or in another tab one that only listens. */
  readonly link = signal<LiveLink | null>(null);
  /** Set when the server no longer has the board, until the host has been told. */
  readonly wasEnded = signal(false);
  /** The game that is live, as a tab that only listens has heard. */
  private readonly heardSource = signal("");
  private readonly tab = newId();
  /** The tab that was said to be the host when this page opened, until the server has been asked. */
  private doubted = liveMemory.current.peek().tab;
  private readonly liveBoard = computed(() => {
    const { on, board } = liveMemory.current.value;
    return on ? board : undefined;
  });
  private readonly isHost = computed(() => liveMemory.current.value.tab === this.tab);
  /** Of the vote on the move that this tab shows. */
  readonly tally = computed(() => {
    const broadcast = this.broadcast.value;
    if (broadcast) return broadcast.tally.value;
    const [tally, { id, analysis }] = [this.link.value?.tally.value, this.desk.game.value];
    return id === this.heardSource.value && tally?.node === analysis.stop.value.id ? tally : null;
  });

  constructor(
    private readonly desk: Desk,
    private readonly advice: ReadonlySignal<LiveAdvice | null>,
  ) {}

  /** Returns the way to stop, which leaves the board live for a visit that follows soon. */
  run(): () => void {
    const arrive = () => {
      const { on, tab, hostedAt = 0 } = liveMemory.current.peek();
      if (on && Date.now() - hostedAt > LAPSE_MS) this.stop();
      else if (on && tab === undefined) this.hostHere();
    };
    const leave = () => {
      if (this.isHost.peek()) liveMemory.update({ tab: undefined, hostedAt: Date.now() });
    };
    arrive();
    const noting = setInterval(() => this.isHost.peek() && this.hostHere(), NOTE_EVERY_MS);
    const stops = [
      effect(() => {
        const [board, isHost] = [this.liveBoard.value, this.isHost.value];
        return board === undefined ? undefined : untracked(() => this.connect(board, isHost));
      }),
      effect(() => {
        if (this.link.value?.state.value !== "gone") return;
        this.wasEnded.value = true;
        this.forget();
      }),
    ];
    addEventListener("pageshow", arrive);
    addEventListener("pagehide", leave);
    return () => {
      clearInterval(noting);
      removeEventListener("pageshow", arrive);
      removeEventListener("pagehide", leave);
      for (const stop of stops) stop();
      leave();
    };
  }

  /** With the link of last time, if the server still has that board. Throws a `RequestError`. */
  async goLive(): Promise<void> {
    const known = liveMemory.current.peek().board;
    const board = known !== undefined && (await ownsBoard(known)) ? known : await createBoard();
    if (board !== known) keepAgreed(null);
    this.wasEnded.value = false;
    liveMemory.update({ board, on: true, tab: this.tab, hostedAt: Date.now(), shared: false });
  }

  hostHere(): void {
    liveMemory.update({ tab: this.tab, hostedAt: Date.now() });
  }

  /** The link goes on showing the last position. */
  stop(): void {
    this.broadcast.peek()?.windUp();
    liveMemory.update({ on: false, tab: undefined, shared: false });
  }

  /** Takes the board off the server, and its link with it. Throws a `RequestError`. */
  async remove(): Promise<void> {
    const { board } = liveMemory.current.peek();
    if (board !== undefined) await deleteBoard(board);
    this.forget();
    this.wasEnded.value = false;
  }

  private forget(): void {
    liveMemory.update({ board: undefined, on: false, tab: undefined, shared: false });
    keepAgreed(null);
  }

  private connect(board: string, isHost: boolean): () => void {
    const broadcast = isHost ? new Broadcast(board, this.desk, this.advice) : null;
    const link =
      broadcast?.link ??
      new LiveLink(board, {
        hello: () => ({ role: "overlay" }),
        welcomed: ({ live, audience }) => {
          this.heardSource.value = live.source;
          // A tab that crashed, or that a phone discarded, never gave up its place.
          const isStale = this.doubted !== undefined && this.doubted === liveMemory.current.peek().tab;
          this.doubted = undefined;
          if (isStale && !audience?.host) this.hostHere();
        },
      });
    this.broadcast.value = broadcast;
    this.link.value = link;
    return () => {
      (broadcast ?? link).close();
      this.broadcast.value = this.link.value = null;
    };
  }
}
