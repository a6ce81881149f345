import { effect, signal } from "@preact/signals";
import type { Analysis } from "./analysis";
import { PACES_MS, viewerSettings } from "./settings";

/** Steps through the line by itself, until it ends or the reader goes somewhere. */
export class Autoplay {
  readonly running = signal(false);
  private stepping = false;

  constructor(private readonly analysis: Analysis) {}

  /** At the end of the line, it begins again. */
  toggle(): void {
    const start = !this.running.peek();
    if (start && this.atEnd()) this.analysis.goAlong(0);
    this.running.value = start && !this.atEnd();
  }

  /** Returns the way to end it. */
  run(): () => void {
    const stopWatching = this.analysis.watch((happening) => {
      if (happening.type === "moved" && !this.stepping) this.running.value = false;
    });
    const stopTiming = effect(() => {
      if (!this.running.value) return;
      const timer = setInterval(() => this.advance(), PACES_MS[viewerSettings.current.value.pace]);
      return () => clearInterval(timer);
    });
    return () => {
      stopWatching();
      stopTiming();
    };
  }

  private advance(): void {
    this.stepping = true;
    this.analysis.step(1);
    this.stepping = false;
    if (this.atEnd()) this.running.value = false;
  }

  private atEnd(): boolean {
    const { line, index } = this.analysis.scene.peek();
    return index === line.length - 1;
  }
}
