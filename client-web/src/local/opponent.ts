import { signal } from "@preact/signals";
import type { Connection } from "../connection/connection";
import { Crew, randomSeed } from "../engine/crew";
import { type EngineProblem, reasonOf } from "../engine/load";
import type { Situation } from "../engine/protocol";
import { engineSettings } from "../engine/settings";
import type { ComputerErrand, Seat, View } from "../wire/generated";
import type { Action } from "../wire/messages";
import type { LocalRoom } from "./room";

/** The longest that it thinks. Below full strength it has finished sooner. */
const THINK_MS = 2_000;
/** An answer that comes sooner is hard to see come. */
const PACE_MS = 400;
/** What it leaves the person for removing a pair, where its own move would end that. */
const COURTESY_MS = 3_000;
/** What it leaves a tab that shows the same game, whose computer is thinking too. */
const OTHER_TAB_MS = 8_000;

/** The computer's seats of a room in this page. It thinks whenever the room has an errand for it. */
export class Opponent {
  readonly crew = new Crew();
  /** Why it cannot move. */
  readonly problem = signal<EngineProblem | null>(null);
  private readonly connection: Connection;
  private readonly stopWatching: () => void;
  /** The state of the room that it has taken in hand. */
  private attended: string | null = null;
  private thinking = new AbortController();
  private isActing = false;

  constructor(private readonly room: LocalRoom) {
    this.connection = room.connect();
    this.connection.open({ received: () => undefined, lost: () => undefined });
    this.stopWatching = room.watch(() => this.isActing || this.attend());
    this.attend();
  }

  retry(): void {
    this.attended = null;
    this.attend();
  }

  close(): void {
    this.thinking.abort();
    this.stopWatching();
    this.connection.close();
    this.crew.close();
  }

  /** A move would start a paused clock. */
  private attend(): void {
    const { room } = this;
    const view = room.view();
    const isPaused = !room.running && room.standing().deadline !== null;
    const state = `${view.seq} ${isPaused}`;
    if (state === this.attended) return;
    this.attended = state;
    this.thinking.abort();
    this.thinking = new AbortController();
    this.problem.value = null;
    const errand = isPaused ? null : room.errand();
    if (errand) void this.run(errand, view, this.thinking.signal);
  }

  private async run(errand: ComputerErrand, { game }: View, cancel: AbortSignal): Promise<void> {
    const situation = { setup: JSON.stringify(game.setup), events: JSON.stringify(game.events) };
    try {
      if (this.room.follows) await rest(OTHER_TAB_MS, cancel);
      if (errand.kind === "move") await this.move(errand, situation, cancel);
      else await this.count(errand, situation, cancel);
    } catch (error) {
      const reason = reasonOf(error);
      if (reason && !cancel.aborted) this.problem.value = typeof reason === "string" ? reason : "crashed";
    }
  }

  private async move(
    { seat, computer, affordable_ms, interrupts }: Extract<ComputerErrand, { kind: "move" }>,
    situation: Situation,
    cancel: AbortSignal,
  ): Promise<void> {
    const afford = (ms: number) => Math.min(ms, affordable_ms ?? ms);
    const { threads, hash } = engineSettings.current.peek();
    const request = { ...computer, seed: randomSeed() };
    const [{ choice }] = await Promise.all([
      this.crew.search(situation, request, { ms: afford(THINK_MS), threads, hash }, { cancel }),
      rest(afford(interrupts ? COURTESY_MS : PACE_MS), cancel),
    ]);
    cancel.throwIfAborted();
    this.act(seat, choice);
  }

  private async count(
    { seats, seed }: Extract<ComputerErrand, { kind: "count" }>,
    situation: Situation,
    cancel: AbortSignal,
  ): Promise<void> {
    const [lane] = this.crew.lanesFor(engineSettings.current.peek());
    for (const [seat, side] of seats) {
      const action = await lane?.run(situation, { kind: "count", side, seed }, { cancel });
      cancel.throwIfAborted();
      if (action) return this.act(seat, [action]);
    }
  }

  /** The room answers at once, and may end the game, or the turn, before all is done. */
  private act(seat: Seat, actions: readonly Action[]): void {
    const before = this.attended;
    this.isActing = true;
    for (const action of actions) this.connection.send({ ...action, id: "computer", seat });
    this.isActing = false;
    this.attend();
    if (this.attended === before) this.problem.value = "crashed";
  }
}

function rest(ms: number, cancel: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms);
    cancel.addEventListener("abort", () => {
      clearTimeout(timer);
      reject(cancel.reason);
    });
  });
}
