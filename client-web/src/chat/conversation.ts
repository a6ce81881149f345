import { computed, signal } from "@preact/signals";
import type { Stored } from "../storage/stored";
import type { TableSession } from "../table/session";
import type { ChatLine, ServerMessage } from "../wire/generated";
import { type Problem, problemOf, RequestError } from "../wire/http";
import type { Aside } from "../wire/messages";
import { problemIn } from "../wire/problem";
import type { ChatMemory } from "./memory";

export type Channel = ChatLine["channel"];

/** A message that the room does not have yet. Without a problem, it is on its way. */
export interface Unsent {
  key: number;
  text: string;
  problem: Problem | null;
}

/** How a spectator is known to the room. */
export interface Speaker {
  name(): string;
  asDevice(call: (secret: string) => Promise<void>): Promise<void>;
}

type Talk = Exclude<Aside, { type: "signal" }>;

interface Question {
  message: Talk;
  /** The last line known when it was first sent. */
  after: number;
  settle(problem: Problem | null): void;
}

/** A room's chat as one visitor knows it, with what they have written and the room has not stored. */
export class Conversation {
  readonly draft = signal("");
  readonly unsent = signal<readonly Unsent[]>([]);
  /** The one that this visitor writes to. */
  readonly channel = computed<Channel>(() => (this.session.seat.value === null ? "spectators" : "players"));

  private readonly known = signal<readonly ChatLine[]>([]);
  private readonly inPlay = computed(() => (this.session.view.value?.game.turn ?? null) !== null);
  private readonly questions = new Map<string, Question>();
  private queue = Promise.resolve();
  private count = 0;

  constructor(
    private readonly session: TableSession,
    private readonly memory: Stored<ChatMemory>,
    private readonly speaker: Speaker,
  ) {}

  /** Follows the room until the returned function is called. */
  begin(): () => void {
    return this.session.listen((message) => this.receive(message));
  }

  /** The spectators' lines are put away again when a player starts another game. */
  lines(channel: Channel): ChatLine[] {
    if (channel !== this.channel.value && this.inPlay.value) return [];
    return this.known.value.filter((line) => line.channel === channel);
  }

  isOwn(line: ChatLine): boolean {
    if (line.channel === "players") return line.seat === this.session.seat.value;
    return line.voice === this.memory.current.value.voice;
  }

  unread(channel: Channel): number {
    const read = this.memory.current.value[channel];
    return this.lines(channel).filter((line) => line.number > read && !this.isOwn(line)).length;
  }

  markRead(channel: Channel): void {
    const last = this.lines(channel).at(-1)?.number ?? 0;
    if (last > this.memory.current.peek()[channel]) this.memory.update({ [channel]: last });
  }

  /** Messages go one at a time, in order, and wait out a lost connection. */
  say(text: string): void {
    const message: Unsent = { key: ++this.count, text: text.trim(), problem: null };
    this.unsent.value = [...this.unsent.peek(), message];
    this.queue = this.queue
      .then(() => this.deliver(message.text))
      .then(
        () => this.discard(message),
        (error: unknown) => {
          const failed = { ...message, problem: problemOf(error) };
          this.unsent.value = this.unsent.peek().map((other) => (other === message ? failed : other));
        },
      );
  }

  retry(message: Unsent): void {
    this.discard(message);
    this.say(message.text);
  }

  /** Moves a refused message back to the field, after whatever is being typed there. */
  edit(message: Unsent): void {
    this.discard(message);
    this.draft.value = `${this.draft.peek()} ${message.text}`.trim();
  }

  /** Keeps all that the room does not have, for the next visit. */
  putAway(): void {
    const draft = [...this.unsent.peek().map(({ text }) => text), this.draft.peek()].join(" ").trim();
    if (draft) this.memory.update({ draft });
  }

  /** A page that the browser has kept whole still has its own text. */
  takeOut(): void {
    const { draft } = this.memory.current.peek();
    if (draft === undefined) return;
    if (this.draft.peek() === "" && this.unsent.peek().length === 0) this.draft.value = draft;
    this.memory.update({ draft: undefined });
  }

  silence(voice: string): Promise<void> {
    return this.ask({ type: "silence", id: this.nextId(), voice });
  }

  private discard({ key }: Unsent): void {
    this.unsent.value = this.unsent.peek().filter((other) => other.key !== key);
  }

  private deliver(text: string): Promise<void> {
    if (this.channel.peek() === "players") return this.ask({ type: "chat", id: this.nextId(), text });
    const name = this.speaker.name();
    return this.speaker.asDevice((device) =>
      this.ask({ type: "chat", id: this.nextId(), text, name, device }),
    );
  }

  private nextId(): string {
    return `chat-${++this.count}`;
  }

  private ask(message: Talk): Promise<void> {
    return new Promise((resolve, reject) => {
      const settle = (problem: Problem | null) => {
        this.questions.delete(message.id);
        if (problem) reject(new RequestError(problem));
        else resolve();
      };
      this.questions.set(message.id, { message, after: this.known.peek().at(-1)?.number ?? 0, settle });
      this.session.sendAside(message);
    });
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.known.value = message.chat;
        for (const question of [...this.questions.values()]) this.resume(question);
        break;
      case "chat": {
        const byNumber = new Map([...this.known.peek(), ...message.lines].map((line) => [line.number, line]));
        this.known.value = [...byNumber.values()].sort((a, b) => a.number - b.number);
        break;
      }
      case "silenced":
        this.erase(message.voice);
        break;
      case "acknowledged": {
        const question = this.questions.get(String(message.id));
        if (question) this.succeed(question);
        break;
      }
      case "refused":
        this.questions.get(String(message.id))?.settle(problemIn(message));
    }
  }

  /** The answer went down with the old socket, so the room's own lines tell whether it was done. */
  private resume(question: Question): void {
    const { message } = question;
    const done =
      message.type === "silence" ? !this.known.peek().some(spokenBy(message.voice)) : this.echoOf(question);
    if (done) this.succeed(question);
    else this.session.sendAside(message);
  }

  private succeed(question: Question): void {
    const echo = this.echoOf(question);
    if (echo?.channel === "spectators") this.memory.update({ voice: echo.voice });
    question.settle(null);
  }

  /** A spectator learns their voice from their first line, which arrives just before its answer. */
  private echoOf({ message, after }: Question): ChatLine | undefined {
    if (message.type !== "chat") return undefined;
    const voiceless = this.channel.peek() === "spectators" && !this.memory.current.peek().voice;
    return this.known
      .peek()
      .findLast(
        (line) => line.number > after && line.text === message.text && (voiceless || this.isOwn(line)),
      );
  }

  private erase(voice: string): void {
    if (!this.known.peek().some(spokenBy(voice))) return;
    this.known.value = this.known.peek().filter((line) => !spokenBy(voice)(line));
    // The room gives the numbers of erased lines out again.
    const last = this.known.peek().findLast((line) => line.channel === "spectators")?.number ?? 0;
    if (last < this.memory.current.peek().spectators) this.memory.update({ spectators: last });
  }
}

function spokenBy(voice: string): (line: ChatLine) => boolean {
  return (line) => line.channel === "spectators" && line.voice === voice;
}
