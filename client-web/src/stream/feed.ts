import { computed, signal } from "@preact/signals";
import { BLANK } from "../board/sketch";
import { type FromStudy, Notebook, PASSING, PATIENCE_MS } from "../core/Notebook";
import { Analysis, type Happening } from "../viewer/analysis";
import { deviceSecret } from "../wire/device";
import type { GameId, NodeId } from "../wire/generated";
import { Ballot } from "./ballot";
import { LiveLink, type Welcome } from "./link";

const RELEASE_MS = 1_000;

export interface FedGame {
  analysis: Analysis;
  /** The host's id for the game. */
  source: string;
  generation: number;
  /** Rises with each analysis. */
  serial: number;
}

/**
 * A live board as its audience has it. The board follows the host until its reader goes elsewhere.
 * The edits of one who may not edit wait in the notebook and are never sent, so they are that reader's own.
 */
export class LiveFeed {
  /** Null until the first welcome. */
  readonly game = signal<FedGame | null>(null);
  readonly following = signal(true);
  readonly link: LiveLink;
  readonly ballot: Ballot;
  readonly mayEdit = computed(() => this.link.presence.value?.editors === "anyone");
  /** The host's, if it is about the move shown. A move that the reader has tried alone may have the same id. */
  readonly advice = computed(() => {
    const [advice, node] = [this.link.advice.value, this.game.value?.analysis.stop.value.id];
    return this.following.value && advice && advice.node === node && advice.picks.length > 0 ? advice : null;
  });
  readonly sketch = computed(() =>
    this.advice.value ? { ...BLANK, picks: this.advice.value.picks } : undefined,
  );
  /** What the reader has yet to be told: that editing was given or taken, or that their edits were dropped. */
  readonly news = signal<"given" | "taken" | "dropped" | null>(null);
  private shown: NodeId = 0;
  /** Whether the edits that wait are for the server. */
  private sharing = false;
  /** Whether the reader was following until their latest step. */
  private wasFollowing = false;
  /** The id of the edit that this socket has sent. */
  private sent: number | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** Throws a `CoreError`. It does not wait for the server. */
  static async open(id: GameId, role?: "overlay"): Promise<LiveFeed> {
    return new LiveFeed(id, role, await Notebook.opener());
  }

  private constructor(
    id: GameId,
    role: "overlay" | undefined,
    private readonly read: (record: string) => Notebook,
  ) {
    this.link = new LiveLink(id, {
      hello: () => ({
        role,
        device: role ? undefined : this.ballot.introduce(deviceSecret()),
        digest: this.analysis?.notebook.digest(),
      }),
      welcomed: (welcome) => this.welcome(welcome),
      received: (message) => this.receive(message),
    });
    this.ballot = new Ballot(this.link, (code, at) => this.analysis?.tell({ type: "refused", code, at }));
  }

  /** Goes back to the host's move, and drops what the reader has tried alone. */
  rejoin(): void {
    if (!this.sharing) this.revert();
    this.following.value = true;
    this.catchUp();
  }

  close(): void {
    clearTimeout(this.retry);
    this.ballot.close();
    this.link.close();
    if (this.analysis) release(this.analysis);
  }

  private get analysis(): Analysis | undefined {
    return this.game.peek()?.analysis;
  }

  private welcome(welcome: Welcome): void {
    const { generation, source } = welcome.live;
    const before = this.game.peek();
    this.shown = welcome.shown ?? 0;
    this.sent = null;
    if (!before) this.sharing = this.mayEdit.peek();
    if (before && (!welcome.record || (before.generation === generation && before.source === source))) {
      this.take(before.analysis, welcome);
      before.analysis.rereadHeader();
    } else {
      this.turnTo(welcome, before);
    }
    this.takeRights();
    this.catchUp();
    this.flush();
    this.ballot.welcomed(welcome.live);
  }

  /** Someone who is looking through a game stays where they are, unless the host has left it for another. */
  private turnTo({ record, live: { generation, source } }: Welcome, before: FedGame | null): void {
    const notebook = this.read(JSON.stringify(record));
    const node = before?.analysis.stop.peek().id ?? 0;
    const stays = before?.source === source && before.analysis.notebook.isStored(node);
    if (this.following.peek() || !stays || !notebook.go(node)) {
      this.following.value = true;
      notebook.go(this.shown);
    }
    const analysis = new Analysis(notebook, { edited: true });
    analysis.watch((happening) => this.notice(analysis, happening));
    this.game.value = { analysis, source, generation, serial: (before?.serial ?? 0) + 1 };
    if (!before) return;
    if (before.source === source) analysis.commenting.takeOver(before.analysis.commenting);
    if (this.sharing && before.analysis.notebook.waiting() > 0) this.news.value = "dropped";
    release(before.analysis);
  }

  private receive(message: FromStudy): void {
    const { analysis } = this;
    this.ballot.received(message);
    if (message.type === "presence") this.takeRights();
    if (message.type === "shown") {
      this.shown = message.node;
      // An editor's own move is ahead of what the host shows, until it is stored.
      if (!this.sharing || analysis?.notebook.waiting() === 0) this.catchUp();
    }
    const concernsEdits = message.type === "update" || ("id" in message && typeof message.id === "number");
    if (!analysis || !concernsEdits) return;
    if (message.type === "refused" && PASSING.includes(message.code)) {
      if (message.code !== "rate_limited") analysis.tell({ type: "refused", code: message.code });
      this.retry = setTimeout(() => {
        this.sent = null;
        this.flush();
      }, PATIENCE_MS);
      return;
    }
    try {
      const hadShown = analysis.notebook.isStored(this.shown);
      this.take(analysis, message);
      // A host who quickly undoes the deletion of the move shown has no other move to tell of.
      if (!hadShown && analysis.notebook.isStored(this.shown)) this.catchUp();
      this.flush();
    } catch {
      this.link.renew();
    }
  }

  private take(analysis: Analysis, message: FromStudy): void {
    const [loss] = analysis.notebook.receive(message);
    analysis.refresh();
    if (loss) analysis.tell({ type: "refused", code: loss });
  }

  private notice(analysis: Analysis, happening: Happening): void {
    const isAlone = () => !this.sharing && analysis.notebook.waiting() > 0;
    if (happening.type === "moved" && happening.by === "reader") {
      this.wasFollowing = this.following.peek();
      this.following.value = analysis.stop.peek().id === this.shown && !isAlone();
      // A move that is played is told of as a step and then, in the same task, as an edit.
      queueMicrotask(() => {
        this.wasFollowing = false;
      });
    } else if (happening.type === "edited") {
      this.following.value = !isAlone() && (this.following.peek() || this.wasFollowing);
      this.flush();
    }
  }

  /** What was tried alone is never sent, and what can no longer be sent is not left to look as if it had been. */
  private takeRights(): void {
    if (this.sharing === this.mayEdit.peek()) return;
    this.sharing = this.mayEdit.peek();
    this.news.value = this.sharing ? "given" : "taken";
    if (!this.analysis?.notebook.waiting()) return;
    this.revert();
    this.following.value = true;
    this.catchUp();
  }

  private revert(): void {
    this.analysis?.notebook.revert();
    this.analysis?.refresh();
  }

  private catchUp(): void {
    if (this.following.peek()) this.analysis?.go(this.shown, "other");
  }

  private flush(): void {
    const edit = this.sharing && this.analysis?.notebook.outgoing();
    if (edit && edit.id !== this.sent && this.link.send(edit)) this.sent = edit.id;
  }
}

/** Frees a notebook once the page has stopped drawing it. */
function release({ notebook }: Analysis): void {
  setTimeout(() => notebook.close(), RELEASE_MS);
}
