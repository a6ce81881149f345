import { effect, signal } from "@preact/signals";
import type { IceSource } from "../rtc/iceServers";
import { randomHex } from "../storage/randomHex";
import { type Fields, fieldsIn } from "../wire/fields";
import { type MediaProblem, obstacleToCalls } from "./devices";
import { Line } from "./line";
import { Media } from "./media";

const BEAT_MS = 1_000;
/** Signals can be lost, so what counts is said again after this many beats. */
const REPEAT_BEATS = 3;
/** How long a call rings, and how long a ring is shown after it was last heard. */
const RING_BEATS = 45;
const RING_HEARD_BEATS = 8;
/** After a call is declined, the next ones are declined unseen for this long. */
const PEACE_MS = 30_000;

export type CallNotice =
  MediaProblem | "speaker" | "declined" | "unanswered" | "missed" | "ended" | "failed" | "unable";

type Stage =
  | { name: "off" }
  /** Waiting for the browser's leave to use the microphone. */
  | { name: "opening"; media: Media }
  | { name: "calling"; id: string; media: Media }
  /** `rung` is the id under which it rang, if it was accepted here. */
  | { name: "on"; id: string; rung?: string; media: Media; line: Line };

/** What the pages say to each other, with the id of the `call`. */
type Word =
  | { is: "ring"; video: boolean }
  /** The call goes on under a new id, so that the player's other tabs take no part. */
  | { is: "accept"; as: string }
  | { is: "state"; muted: boolean; camera: boolean }
  | { is: "rtc"; signal: object }
  | { is: "end"; unable?: true };

/** Voice and video between the two players. It has a connection of its own, so no game depends on it. */
export class Call {
  readonly stage = signal<Stage>({ name: "off" });
  /** The other player's wish for a call. */
  readonly ring = signal<{ id: string; video: boolean } | null>(null);
  readonly theirs = signal({ muted: false, camera: false });
  readonly notice = signal<CallNotice | null>(null);
  private readonly heart = setInterval(() => this.beat(), BEAT_MS);
  private readonly stopTelling = effect(() => this.tellState());
  private beats = 0;
  private ringHeard = 0;
  /** Rings that have been answered one way or another, and may still be on their way. */
  private readonly settled = new Set<string>();
  private declinedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly send: (data: string) => void,
    private readonly servers: IceSource,
  ) {}

  /** Calls, or accepts if the other player is calling. */
  async join({ video }: { video: boolean }): Promise<void> {
    if (this.stage.peek().name !== "off") return;
    const answers = this.ring.peek() !== null;
    this.notice.value = obstacleToCalls();
    if (this.notice.peek()) return;
    const media = new Media((problem) => {
      this.notice.value = problem;
    });
    const opening = { name: "opening", media } as const;
    this.stage.value = opening;
    const hears = await media.turnOn("microphone");
    if (hears && video) await media.turnOn("camera");
    if (this.stage.peek() !== opening) return;
    const ring = this.ring.peek();
    if (!hears || (answers && !ring)) this.finish(null);
    else if (ring) this.accept(ring.id, media);
    else this.call(media);
  }

  decline(): void {
    const ring = this.ring.peek();
    if (!ring) return;
    this.declinedAt = performance.now();
    this.say(ring.id, { is: "end" });
    this.settle(ring.id);
    if (this.stage.peek().name === "opening") this.finish(null);
  }

  hangUp(): void {
    const stage = this.stage.peek();
    if ("id" in stage) this.say(stage.id, { is: "end" });
    this.finish(null);
  }

  /** `own` is from another tab of this player's. */
  receive(data: string, { own }: { own: boolean }): void {
    const word = fieldsIn(data);
    const id = word?.call;
    if (!word || typeof id !== "string") return;
    const stage = this.stage.peek();
    if (word.is === "ring") {
      if (!own) this.hearRing(id, word.video === true);
    } else if (id === this.ring.peek()?.id && (word.is === "end" || word.is === "accept")) {
      this.settle(id);
      if (!own) this.notice.value = "missed";
    } else if (!own && "id" in stage && (id === stage.id || ("rung" in stage && id === stage.rung))) {
      this.hear(stage, word);
    }
  }

  close(): void {
    this.hangUp();
    this.stopTelling();
    clearInterval(this.heart);
  }

  private hear(stage: Extract<Stage, { id: string }>, word: Fields): void {
    if (word.is === "end") {
      this.finish(stage.name === "on" ? "ended" : word.unable ? "unable" : "declined");
    } else if (stage.name === "calling") {
      if (word.is === "accept" && typeof word.as === "string") this.connect(word.as, stage.media);
    } else if (word.is === "state") {
      this.theirs.value = { muted: word.muted === true, camera: word.camera === true };
    } else if (word.is === "rtc") {
      stage.line.negotiator.receive(word.signal);
    }
  }

  private hearRing(id: string, video: boolean): void {
    const stage = this.stage.peek();
    if (stage.name === "on" && stage.rung === id) {
      this.say(id, { is: "accept", as: stage.id });
    } else if (stage.name === "calling") {
      // Both have asked, so both agree.
      if (id < stage.id) this.accept(id, stage.media);
      else this.settled.add(id);
    } else if (performance.now() - this.declinedAt < PEACE_MS) {
      this.say(id, { is: "end" });
    } else if (this.settled.has(id)) {
      return;
    } else if (obstacleToCalls()) {
      this.notice.value = obstacleToCalls();
      this.say(id, { is: "end", unable: true });
    } else {
      // The other page has lost the call, as by a reload.
      if (stage.name === "on") this.finish(null);
      this.ringHeard = this.beats;
      if (this.ring.peek()?.id !== id) this.ring.value = { id, video };
    }
  }

  private call(media: Media): void {
    this.stage.value = { name: "calling", id: randomHex(8), media };
    this.declinedAt = Number.NEGATIVE_INFINITY;
    this.beats = 0;
    this.repeat();
  }

  private accept(rung: string, media: Media): void {
    const id = randomHex(8);
    this.settle(rung);
    this.say(rung, { is: "accept", as: id });
    this.connect(id, media, rung);
  }

  private connect(id: string, media: Media, rung?: string): void {
    const line = new Line({
      leads: rung === undefined,
      servers: this.servers,
      send: (signal) => this.say(id, { is: "rtc", signal }),
      media,
      hungUp: () => this.finish("ended"),
    });
    this.theirs.value = { muted: false, camera: false };
    this.stage.value = { name: "on", id, rung, media, line };
  }

  private settle(rung: string): void {
    this.settled.add(rung);
    this.ring.value = null;
  }

  private finish(notice: CallNotice | null): void {
    const stage = this.stage.peek();
    this.stage.value = { name: "off" };
    if (notice) this.notice.value = notice;
    if ("line" in stage) stage.line.close();
    if ("media" in stage) stage.media.close();
  }

  private beat(): void {
    const stage = this.stage.peek();
    this.beats++;
    if (this.ring.peek() && this.beats - this.ringHeard > RING_HEARD_BEATS) {
      this.ring.value = null;
      this.notice.value = "missed";
    }
    const isOver =
      stage.name === "on" ? !stage.line.keepUp() : stage.name === "calling" && this.beats > RING_BEATS;
    if (isOver) {
      this.hangUp();
      this.notice.value = stage.name === "on" ? "failed" : "unanswered";
    } else if (this.beats % REPEAT_BEATS === 0) {
      this.repeat();
    }
  }

  private repeat(): void {
    const stage = this.stage.peek();
    if (stage.name === "calling")
      this.say(stage.id, { is: "ring", video: stage.media.own.camera.peek() !== null });
    else this.tellState();
  }

  private tellState(): void {
    const stage = this.stage.value;
    if (stage.name !== "on") return;
    const { muted, own } = stage.media;
    this.say(stage.id, {
      is: "state",
      muted: muted.value || !own.microphone.value,
      camera: own.camera.value !== null,
    });
  }

  private say(call: string, word: Word): void {
    this.send(JSON.stringify({ call, ...word }));
  }
}
