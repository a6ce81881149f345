/** The first try comes at once. A slow network needs the later ones left alone for longer. */
const WAITS = [5, 5, 10, 15];

/** When to look for a lost path again, counted in beats of one second. */
export class Retries {
  /** How many there have been since the path last worked. */
  count = 0;
  private wait = 0;

  /** The path works, or a first try has been begun elsewhere. */
  reset({ trying }: { trying: boolean }): void {
    this.count = 0;
    this.wait = trying ? (WAITS[0] ?? 0) : 0;
  }

  /** A new connection has been begun, which is left alone at first. */
  allowTime(): void {
    this.wait = Math.max(this.wait, WAITS[0] ?? 0);
  }

  /** Call on each beat without a path. */
  isDue(): boolean {
    if (--this.wait > 0) return false;
    this.wait = WAITS[Math.min(this.count++, WAITS.length - 1)] ?? 0;
    return true;
  }
}
