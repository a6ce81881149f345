import { signal } from "@preact/signals";
import type { EngineReport, EngineRequest } from "../wire/generated";
import { type Controls, Lane } from "./lane";
import { EngineError, loadEngine } from "./load";
import type { Situation } from "./protocol";
import { wantsBest } from "./settings";

/** Shares report at about the same moment, and the page draws them once. */
const GATHER_MS = 30;

export interface Resources {
  threads: number;
  /** Of all the workers together, in megabytes. */
  hash: number;
}

/** Workers that divide a search between them. They share no memory. */
export class Crew {
  /** Whether a worker has crashed and been replaced, until that has been told. */
  readonly restarted = signal(false);
  private lanes: Lane[] = [];
  private hash = 0;

  /** Other resources than the last time cancel what the workers are doing. */
  lanesFor({ threads, hash }: Resources): readonly Lane[] {
    if (threads !== this.lanes.length || hash !== this.hash) {
      this.close();
      this.hash = hash;
      this.lanes = Array.from({ length: threads }, () => this.lane(Math.max(1, Math.floor(hash / threads))));
    }
    return this.lanes;
  }

  /** A worker apart from the others, which its caller closes. */
  lane(hashMb: number): Lane {
    return new Lane(hashMb, () => {
      this.restarted.value = true;
    });
  }

  /** Throws as `Lane.run` does. */
  async search(
    situation: Situation,
    request: Partial<EngineRequest>,
    { ms, ...resources }: Resources & { ms: number },
    { cancel, enough, onProgress }: Controls<EngineReport>,
  ): Promise<EngineReport> {
    const { core } = await loadEngine();
    cancel.throwIfAborted();
    const { candidates = 1 } = request;
    const lanes = this.lanesFor(resources).slice(0, wantsBest(request) ? undefined : 1);
    const [cancelAll, stopAll] = [following(cancel), following(enough)];
    const shares = new Map<number, EngineReport>();
    const merged = (): EngineReport | null =>
      JSON.parse(core.merge(JSON.stringify([...shares.values()]), candidates));
    let gathering: ReturnType<typeof setTimeout> | undefined;

    function take(index: number, share: EngineReport): void {
      shares.set(index, share);
      if (!onProgress || shares.size < lanes.length) return;
      gathering ??= setTimeout(() => {
        gathering = undefined;
        const whole = merged();
        if (whole && !cancel.aborted) onProgress(whole);
      }, GATHER_MS);
    }

    async function searchShare(lane: Lane, index: number): Promise<void> {
      const share = lanes.length > 1 ? { index, count: lanes.length } : null;
      const report = await lane.run(
        situation,
        { kind: "search", request: { ...request, share }, ms },
        { cancel: cancelAll.signal, enough: stopAll.signal, onProgress: (report) => take(index, report) },
      );
      take(index, report);
      // The others would go on for all their time, with moves that cannot be better.
      if (candidates === 1 && report.candidates[0]?.score.kind === "win") stopAll.abort();
    }

    try {
      await Promise.all(lanes.map(searchShare));
    } finally {
      clearTimeout(gathering);
      cancelAll.abort();
    }
    const whole = merged();
    if (!whole) throw new EngineError({ cause: "nobody_to_move" });
    return whole;
  }

  close(): void {
    for (const lane of this.lanes.splice(0)) lane.close();
  }
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** A controller that also aborts with another's signal. */
export function following(leader: AbortSignal | undefined): AbortController {
  const controller = new AbortController();
  if (leader?.aborted) controller.abort();
  leader?.addEventListener("abort", () => controller.abort(), { signal: controller.signal });
  return controller;
}
