import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type FromStudy, PASSING, PATIENCE_MS } from "../../core/Notebook";
import { ownLook } from "../../look/current";
import { encodeLook } from "../../look/look";
import type { Desk } from "../../studio/desk";
import type { Analysis } from "../../viewer/analysis";
import { deviceSecret } from "../../wire/device";
import type {
  GameId,
  LiveAdvice,
  NodeId,
  Point,
  StudyEdit,
  StudyRequest,
  VoteTally,
} from "../../wire/generated";
import { LiveLink, type Welcome } from "../link";
import { liveMemory } from "./memory";
import { Uplink } from "./uplink";

/** Someone who runs through the moves, or drags through the colours, tells the viewers of only some. */
const GAP_MS = 100;

type Request = StudyRequest & { id: string | number };

/** The host's side of a live board. It sends, one message at a time, whatever the server has yet to be told. */
export class Broadcast {
  readonly link: LiveLink;
  readonly uplink: Uplink;
  /** The vote that the host wants open on the move shown. It outlasts an outage and a restart. */
  private readonly round = signal<number | null>(null);
  /** Null unless the host has a vote open. */
  readonly tally = computed((): VoteTally | null => {
    const [round, tally] = [this.round.value, this.link.tally.value];
    if (round === null) return null;
    return tally?.round === round
      ? tally
      : { round, node: this.analysis.stop.peek().id, voters: 0, points: [] };
  });
  /** The way to undo a viewer's deletion, until the host has been told. */
  readonly deletion = signal<(() => void) | null>(null);
  private shown: NodeId | null = null;
  private sent: Request | null = null;
  private resting: ReturnType<typeof setTimeout> | undefined;
  private isNew = true;
  private stopWatching = () => {};
  private readonly stops: (() => void)[];

  constructor(
    board: GameId,
    private readonly desk: Desk,
    private readonly advice: ReadonlySignal<LiveAdvice | null>,
  ) {
    this.link = new LiveLink(board, {
      hello: () => ({ role: "host", device: deviceSecret() }),
      welcomed: (welcome) => this.welcome(welcome),
      received: (message) => this.receive(message),
      lost: () => this.uplink.part(),
    });
    this.uplink = new Uplink(desk, this.link);
    this.attend();
    this.stops = [
      desk.watch((change) => {
        if (change !== "named") this.round.value = this.deletion.value = null;
        this.attend();
        this.uplink.part();
        this.tell();
      }),
      advice.subscribe(() => this.tell()),
      ownLook.subscribe(() => this.tell()),
      liveMemory.current.subscribe(() => this.tell()),
    ];
  }

  get canVote(): boolean {
    return this.desk.analysis.scene.value.prospects.allowed.includes("place");
  }

  openVote(): void {
    if (this.canVote) this.round.value = Math.floor(Math.random() * 2 ** 32);
    this.tell();
  }

  closeVote(): void {
    this.round.value = null;
    this.tell();
  }

  /** The points with the most votes. */
  get leaders(): Point[] {
    const points = this.tally.value?.points ?? [];
    return points.filter(([, votes]) => votes === points[0]?.[1]).map(([at]) => at);
  }

  /** A tie is drawn by lot. With no votes, it only closes the vote. */
  playWinner(): void {
    const { leaders } = this;
    const at = leaders[Math.floor(Math.random() * leaders.length)];
    if (at === undefined) this.closeVote();
    else this.play(at);
  }

  play(at: Point): void {
    this.analysis.play({ type: "place", at });
  }

  /** Leaves nothing open for the viewers to do. */
  windUp(): void {
    this.link.send({ type: "close_vote", id: "end" });
    this.link.send({ type: "set_editors", editors: "owners", id: "end" });
  }

  close(): void {
    for (const stop of [...this.stops, this.stopWatching]) stop();
    clearTimeout(this.resting);
    this.link.close();
    this.uplink.close();
  }

  private get analysis(): Analysis {
    return this.desk.game.peek().analysis;
  }

  private attend(): void {
    this.stopWatching();
    this.stopWatching = this.analysis.watch(({ type }) => {
      if (type === "moved") this.round.value = null;
      // The next Undo is now of the host's own deletion.
      if (type === "deleted") this.deletion.value = null;
      if (type === "moved" || type === "edited") this.tell();
    });
  }

  private welcome(welcome: Welcome): void {
    if (!welcome.owner) {
      this.link.end("gone");
      return;
    }
    this.sent = null;
    this.shown = welcome.shown;
    const here = this.analysis.stop.peek().id;
    this.offerUndo(this.uplink.welcomed(welcome), here);
    const { tally, source } = welcome.live;
    const isHere = source === this.desk.game.peek().id && tally?.node === this.analysis.stop.peek().id;
    // A vote that was open before a reload goes on.
    if (this.isNew && isHere) this.round.value = tally.round;
    this.isNew = false;
    this.tell();
  }

  private receive(message: FromStudy): void {
    const { sent } = this;
    const isAnswer = sent !== null && "id" in message && message.id === sent.id;
    if (isAnswer) this.sent = null;
    if (message.type === "shown") this.shown = message.node;
    if (message.type === "update" && !isAnswer) this.takeEdit(message, message.edit);
    else if (isAnswer && typeof sent.id === "number") this.uplink.received(message);
    else if (isAnswer) this.answered(sent, message);
    this.tell();
  }

  /** The board goes on with a viewer's move, unless that would end a vote. */
  private takeEdit(update: FromStudy, edit: StudyEdit): void {
    const { analysis } = this;
    const here = analysis.stop.peek().id;
    const wasStored = analysis.notebook.isStored(here);
    this.uplink.received(update);
    if (!this.uplink.inStep.peek()) return;
    if (edit.type === "added" && edit.parent === here && wasStored && this.round.peek() === null) {
      analysis.go(edit.node, "other");
    } else if (edit.type === "deleted") {
      this.offerUndo([edit.node], here);
    }
  }

  /** For branches that viewers have deleted. `here` is the move that the host was at. */
  private offerUndo(deleted: readonly NodeId[], here: NodeId): void {
    if (deleted.length === 0) return;
    const { analysis } = this;
    analysis.onUndo(() => {
      this.deletion.value = null;
      const refusals = deleted.toReversed().map((node) => analysis.edit({ type: "restore", node }));
      if (refusals.includes(null)) analysis.go(here);
    });
    this.deletion.value = () => analysis.undo();
  }

  private answered(sent: Request, answer: FromStudy): void {
    const refusal = answer.type === "refused" ? answer.code : null;
    if (!refusal && (sent.type === "show" || sent.type === "open_vote")) this.shown = sent.node;
    if (refusal === "not_editor") this.link.end("gone");
    if (refusal && sent.type === "open_vote" && refusal !== "stale" && !PASSING.includes(refusal)) {
      this.round.value = null;
      this.analysis.tell({ type: "refused", code: refusal });
    }
    this.resting = setTimeout(
      () => {
        this.resting = undefined;
        this.tell();
      },
      refusal ? PATIENCE_MS : GAP_MS,
    );
  }

  private tell(): void {
    const next = !this.sent && this.resting === undefined && this.next();
    if (next && this.link.send(next)) this.sent = next;
  }

  private next(): Request | null {
    const editors = liveMemory.current.peek().shared ? "anyone" : "owners";
    if (this.link.presence.peek()?.editors !== editors)
      return { type: "set_editors", editors, id: "editors" };
    const look = encodeLook(ownLook.peek());
    if (this.link.look.peek() !== look) return { type: "set_look", look, id: "look" };
    if (!this.uplink.inStep.peek()) return null;
    const edit = this.analysis.notebook.outgoing();
    if (edit) return edit;
    const [node, round] = [this.analysis.stop.peek().id, this.round.peek()];
    if (this.shown !== node) return { type: "show", node, id: "show" };
    if (round === (this.link.tally.peek()?.round ?? null)) return this.nextAdvice(node);
    return round === null
      ? { type: "close_vote", id: "vote" }
      : { type: "open_vote", node, round, id: "vote" };
  }

  private nextAdvice(node: NodeId): Request | null {
    const latest = this.advice.peek();
    const advice = latest?.node === node ? latest : null;
    const isKnown = JSON.stringify(advice) === JSON.stringify(this.link.advice.peek());
    return isKnown ? null : { type: "advise", advice, id: "advice" };
  }
}
