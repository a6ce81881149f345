import { signal } from "@preact/signals";
import type { NodeId, StudyRequest } from "../../wire/generated";
import type { Analysis } from "../analysis";

/** The id of a `show`. */
export const SHOW = "show";
/** Someone who runs through the moves tells the others of only some. */
const SHOW_GAP_MS = 120;

interface Channel {
  mayEdit(): boolean;
  /** Whether it went. */
  send(message: StudyRequest & { id: string }): boolean;
}

/** The move that a study's people look at together. An editor who follows also leads. */
export class Following {
  readonly on = signal(true);
  /** Where the others are, once an editor has shown something. */
  readonly shared = signal<NodeId | null>(null);
  /** Whether this editor has gone somewhere that the others have not been told of. */
  private due = false;
  private state: "idle" | "sent" | "resting" = "idle";
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly analysis: Analysis,
    private readonly channel: Channel,
  ) {}

  /** Someone who came for another move than the shared one stays there. An editor who is alone leads from there. */
  arriveElsewhere(shown: NodeId | null, alone: boolean): void {
    if (alone && this.channel.mayEdit()) this.due = true;
    else if (shown !== null && shown !== this.analysis.stop.peek().id) this.on.value = false;
  }

  /** The reader has gone to another move. */
  wandered(): void {
    if (!this.channel.mayEdit()) this.on.value = false;
    this.due = this.on.peek();
    this.tell();
  }

  switch(on: boolean): void {
    this.on.value = on;
    this.due = false;
    this.catchUp();
  }

  /** `shown` is the welcome's. */
  welcomed(shown: NodeId | null): void {
    this.close();
    this.due &&= this.channel.mayEdit();
    this.shared.value = shown;
    if (this.due) this.tell();
    else this.catchUp();
  }

  /** A `show` of our own that is still to be answered will be the later one, so all end at the same move. */
  shown(node: NodeId): void {
    if (this.due || this.state === "sent") return;
    this.shared.value = node;
    this.catchUp();
  }

  /** With `retryMs`, the server was too busy for it. */
  answered(retryMs?: number): void {
    this.due ||= retryMs !== undefined && this.on.peek();
    this.state = "resting";
    this.timer = setTimeout(() => {
      this.state = "idle";
      this.tell();
    }, retryMs ?? SHOW_GAP_MS);
  }

  /** Sends what is due, once the server knows the move. */
  tell(): void {
    const { id } = this.analysis.stop.peek();
    if (!this.due || this.state !== "idle" || !this.analysis.notebook.isStored(id)) return;
    if (!this.channel.send({ type: "show", node: id, id: SHOW })) return;
    this.due = false;
    this.state = "sent";
    this.shared.value = id;
  }

  close(): void {
    clearTimeout(this.timer);
    this.state = "idle";
  }

  private catchUp(): void {
    const node = this.shared.peek();
    if (this.on.peek() && node !== null) this.analysis.go(node, "other");
  }
}
