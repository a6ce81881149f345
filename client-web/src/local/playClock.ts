/** The time by which games are played, in whole milliseconds. It stands still until it is started. */
export class PlayClock {
  /** By `performance.now()`, which a change of the date does not move. */
  private startedAt: number | null = null;

  constructor(private before: number) {}

  get running(): boolean {
    return this.startedAt !== null;
  }

  get now(): number {
    return this.before + (this.startedAt === null ? 0 : Math.floor(performance.now() - this.startedAt));
  }

  start(): void {
    this.startedAt ??= performance.now();
  }

  stop(): void {
    this.before = this.now;
    this.startedAt = null;
  }
}
