/** Beats in a row with no answer, after which a path counts as dead. */
const MOST_MISSED = 3;

/** Whether a path carries both ways. It counts beats and not time, since a hidden tab's timers run late. */
export class Pulse {
  private missed = Number.POSITIVE_INFINITY;

  get alive(): boolean {
    return this.missed <= MOST_MISSED;
  }

  /** A ping is due. */
  beat(): void {
    this.missed++;
  }

  revive(): void {
    this.missed = 0;
  }

  stop(): void {
    this.missed = Number.POSITIVE_INFINITY;
  }
}
