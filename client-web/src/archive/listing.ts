import { batch, signal } from "@preact/signals";
import { type Problem, problemOf } from "../wire/http";

export interface Page<Item> {
  items: readonly Item[];
  /** The cursor of the page after it. */
  next: string | null;
}

/** The pages of one search. Each search has its own, so a late answer cannot land in another. */
export class Listing<Item extends { id: string }> {
  /** Null until the first page has come. */
  readonly items = signal<readonly Item[] | null>(null);
  readonly next = signal<string | null>(null);
  readonly busy = signal(false);
  readonly problem = signal<Problem | null>(null);
  /** Where the reader last was, in pixels from the top of the page. */
  scroll = 0;
  private latest = 0;
  private failedCall = () => this.refresh();

  /** `wanted` is how many items are missing. A page may have more or fewer. */
  constructor(private readonly fetchPage: (cursor: string | null, wanted: number) => Promise<Page<Item>>) {}

  async more(): Promise<void> {
    const cursor = this.next.peek();
    if (cursor === null || this.busy.peek()) return;
    this.failedCall = () => this.more();
    const kept = this.items.peek() ?? [];
    await this.load(kept, cursor, kept.length + 1);
  }

  /** Fetches again as many items as are shown, which stay until the new ones are all here. */
  async refresh(): Promise<void> {
    this.failedCall = () => this.refresh();
    await this.load([], null, this.items.peek()?.length || 1);
  }

  retry(): Promise<void> {
    return this.failedCall();
  }

  private async load(kept: readonly Item[], from: string | null, wanted: number): Promise<void> {
    const call = ++this.latest;
    this.busy.value = true;
    this.problem.value = null;
    const items = new Map(kept.map((item) => [item.id, item]));
    let cursor = from;
    try {
      do {
        const page = await this.fetchPage(cursor, wanted - items.size);
        if (call !== this.latest) return;
        for (const item of page.items) items.set(item.id, item);
        cursor = page.next;
      } while (cursor !== null && items.size < wanted);
      batch(() => {
        this.items.value = [...items.values()];
        this.next.value = cursor;
      });
    } catch (error) {
      if (call === this.latest) this.problem.value = problemOf(error);
    } finally {
      if (call === this.latest) this.busy.value = false;
    }
  }
}
