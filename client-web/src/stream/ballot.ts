import { computed, signal } from "@preact/signals";
import { type FromStudy, PASSING, PATIENCE_MS } from "../core/Notebook";
import { asDevice } from "../wire/device";
import type { Code, LiveBoard, Point } from "../wire/generated";
import { problemOf } from "../wire/http";
import type { LiveLink } from "./link";

const VOTE = "vote";

interface Choice {
  round: number;
  at: Point;
}

/** A viewer's one vote. It is cast again if the server has lost it, for as long as its round is open. */
export class Ballot {
  /** The choice that the server has yet to count. */
  private readonly due = signal<Choice | null>(null);
  private readonly counted = signal<Choice | null>(null);
  /** The point chosen in the vote that is open. */
  readonly own = computed(() => {
    const round = this.link.tally.value?.round;
    return [this.due.value, this.counted.value].find((choice) => choice?.round === round)?.at ?? null;
  });
  readonly isCounted = computed(() => this.own.value !== null && this.due.value === null);
  private sent: Choice | null = null;
  /** Whether the latest hello named a device, without which nobody votes. */
  private known = false;
  private registering = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly link: LiveLink,
    private readonly refused: (code: Code, at: Point) => void,
  ) {}

  /** Is shown the device that a hello names, and gives it back. */
  introduce(device: string | undefined): string | undefined {
    this.known = device !== undefined;
    return device;
  }

  cast(at: Point): void {
    const tally = this.link.tally.peek();
    if (tally) this.due.value = { round: tally.round, at };
    this.send();
  }

  welcomed({ tally, vote }: LiveBoard): void {
    this.sent = null;
    if (tally && vote !== null) this.counted.value = { round: tally.round, at: vote };
    else this.uncount();
    this.send();
  }

  received(message: FromStudy): void {
    if (message.type === "voted") this.counted.value = { round: message.round, at: message.at };
    else if (message.type === "tally") this.send();
    else if (message.type === "acknowledged" && message.id === VOTE) this.answered(null);
    else if (message.type === "refused" && message.id === VOTE) this.answered(message.code);
  }

  close(): void {
    clearTimeout(this.retry);
    this.due.value = null;
  }

  private uncount(): void {
    this.due.value ??= this.counted.peek();
    this.counted.value = null;
  }

  private answered(refusal: Code | null): void {
    const { sent } = this;
    this.sent = null;
    if (refusal && PASSING.includes(refusal)) {
      this.sendLater();
      return;
    }
    // A vote for a record that has been replaced goes again if its round does.
    if (sent && refusal !== "stale") {
      if (this.due.peek() === sent) this.due.value = null;
      if (refusal) this.refused(refusal, sent.at);
    }
    this.send();
  }

  private send(): void {
    const [due, tally] = [this.due.peek(), this.link.tally.peek()];
    if (!due || !tally || this.sent) return;
    if (due.round !== tally.round) this.due.value = null;
    else if (!this.known) void this.register();
    else if (this.link.send({ type: "vote", id: VOTE, ...due })) this.sent = due;
  }

  private sendLater(): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.send(), PATIENCE_MS);
  }

  /** Someone who only watches is given no device. */
  private async register(): Promise<void> {
    if (this.registering) return;
    this.registering = true;
    const problem = await asDevice(async () => null).catch(problemOf);
    this.registering = false;
    if (problem) this.sendLater();
    else this.link.renew();
  }
}
