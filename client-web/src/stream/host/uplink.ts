import { signal } from "@preact/signals";
import type { FromStudy } from "../../core/Notebook";
import type { Desk } from "../../studio/desk";
import { emptyRecord } from "../../studio/records";
import type { Analysis } from "../../viewer/analysis";
import type { NodeId } from "../../wire/generated";
import { problemOf } from "../../wire/http";
import { causeOf, type Problem } from "../../wire/problem";
import type { LiveLink, Welcome } from "../link";
import { meansGone, replaceRecord } from "./api";
import { type Agreed, keepAgreed, recallAgreed } from "./memory";

/** Between two records, so that drawing a row of walls does not send every viewer one for each. */
const GAP_MS = 400;
const RETRY_MS = 3_000;

/**
 * Keeps the server's record the same as the desk's, which is the one that counts.
 *
 * In step, the desk's edits wait in its notebook to be sent one by one, and the server's updates go into it.
 * Apart, the desk settles its own edits, and the server is sent the whole record once it can be reached.
 */
export class Uplink {
  readonly inStep = signal(false);
  /** Why the server does not take the record. */
  readonly problem = signal<Problem | null>(null);
  /** How many of the viewers' edits had no place in the host's game, until the host has been told. */
  readonly missed = signal(0);
  private agreed = recallAgreed();
  /** The record last sent, and the generation that it would be. */
  private offered: (Agreed & { generation: number }) | null = null;
  private generation = 0;
  private due = false;
  private busy = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The analysis whose edits wait for the server. */
  private tied: Analysis | null = null;

  constructor(
    private readonly desk: Desk,
    private readonly link: LiveLink,
  ) {}

  /** Gives the branches that viewers had deleted meanwhile, and that the desk has now lost too. */
  welcomed(welcome: Welcome): NodeId[] {
    const { id, analysis } = this.desk.game.peek();
    const { source, generation } = welcome.live;
    const record = JSON.stringify(welcome.record);
    this.untie();
    const deleted = source === id ? this.merge(analysis, welcome, record) : [];
    this.generation = generation;
    this.agree({ source, seq: welcome.seq, record });
    this.due = source !== id || !analysis.notebook.looksLike(record);
    if (this.due) {
      void this.upload();
    } else {
      this.tied = analysis;
      this.desk.settles = false;
      this.problem.value = null;
      this.inStep.value = true;
    }
    return deleted;
  }

  /** Takes an update, or the answer to an edit. The host's edit is never given up for a refusal. */
  received(message: FromStudy): void {
    const { tied, agreed } = this;
    if (!tied || !agreed) return;
    if (message.type === "refused") {
      this.part();
      return;
    }
    try {
      const [loss] = tied.notebook.receive(message);
      if (loss) tied.tell({ type: "refused", code: loss });
    } catch {
      this.link.renew();
      return;
    }
    tied.refresh();
    if (message.type === "update")
      this.agree({ ...agreed, seq: message.seq, record: tied.notebook.stored() });
  }

  /** For a change that is no edit, and for a link that is lost. */
  part(): void {
    this.untie();
    this.due = true;
    void this.upload();
  }

  close(): void {
    clearTimeout(this.timer);
    this.untie();
    this.due = false;
  }

  private untie(): void {
    this.tied?.notebook.settle();
    this.tied = null;
    this.desk.settles = true;
    this.inStep.value = false;
  }

  private agree(agreed: Agreed): void {
    this.agreed = agreed;
    keepAgreed(agreed);
  }

  /** Brings in what viewers have done that the page has not heard of. */
  private merge(analysis: Analysis, { live, seq, editors }: Welcome, record: string): NodeId[] {
    const { notebook } = analysis;
    const known = [this.offered?.generation === live.generation ? this.offered : null, this.agreed];
    const base = known.find((candidate) => candidate?.source === live.source);
    // A server that has gone back to a backup lacks moves which nobody deleted.
    if (base ? seq < base.seq : editors !== "anyone") return [];
    const own = notebook.record();
    const before = base?.record ?? emptyRecord(notebook.header().game);
    const { missed, deleted } = notebook.carryOver(before, record);
    this.missed.value += missed;
    notebook.settle();
    if (notebook.record() !== own) {
      analysis.rereadHeader();
      analysis.refresh();
    }
    return deleted;
  }

  private async upload(): Promise<void> {
    if (!this.due || this.busy || !this.agreed || this.link.state.peek() !== "live") return;
    const { id: source, analysis } = this.desk.game.peek();
    const record = analysis.notebook.forAudience();
    // Edits that have not been heard of matter only to the game that they were made in.
    const seq = this.agreed.source === source ? this.agreed.seq : undefined;
    this.offered = { source, record, seq: this.agreed.seq, generation: this.generation + 1 };
    this.due = false;
    this.busy = true;
    const query = { source, seq, shown: analysis.stop.peek().id };
    const problem = await replaceRecord(this.link.id, record, query).then(() => null, problemOf);
    const failed = problem !== null && causeOf(problem) !== "stale";
    this.problem.value = failed && problem !== "unreachable" ? problem : null;
    if (problem && meansGone(problem)) this.link.end("gone");
    else if (failed) this.due ||= !this.inStep.peek();
    else if (problem) this.link.renew();
    this.timer = setTimeout(
      () => {
        this.busy = false;
        void this.upload();
      },
      failed ? RETRY_MS : GAP_MS,
    );
  }
}
