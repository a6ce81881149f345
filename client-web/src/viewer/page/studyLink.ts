import { batch, computed, signal } from "@preact/signals";
import { obstacleIn } from "../../connection/obstacle";
import { ResilientSocket } from "../../connection/resilient";
import { type FromStudy, PASSING, PATIENCE_MS } from "../../core/Notebook";
import { watchPath } from "../../shell/paths";
import { navigate, route } from "../../shell/router";
import { socketUrl } from "../../shell/site";
import { deviceSecret } from "../../wire/device";
import {
  type Code,
  type Editors,
  PROTOCOL,
  type StudyPresence,
  type StudyRequest,
} from "../../wire/generated";
import { type Problem, problemIn } from "../../wire/problem";
import type { Analysis } from "../analysis";
import { Following, SHOW } from "./following";

/** A move is some 50 bytes of a welcome, which take this long at 400 kbit/s. */
const SLOWEST_MS_A_MOVE = 1;
/** An edit that meets one of these may wait for long, so the page says why. */
const NO_ROOM: readonly Code[] = ["over_allowance", "storage_full", "too_many_studies"];

interface Listener {
  /**
   * Called on each welcome, before the board goes to the move that the others look at.
   * It is `renewed` if the record came with it.
   */
  welcomed(shown: number | null, renewed: boolean): void;
  /** Whether the server says that this browser can no longer open the study. */
  isGone(): Promise<boolean>;
}

/** Keeps an analysis and one study on the server in step, through any outage. */
export class StudyLink {
  /** It is "stalled" while the server answers but cannot store. */
  readonly state = signal<"connecting" | "live" | "stalled" | "lost" | "gone" | "outdated">("connecting");
  /** The limit that keeps this visitor out, or their edits waiting. */
  readonly obstacle = signal<Problem | null>(null);
  /** Null until the first welcome. */
  readonly presence = signal<StudyPresence | null>(null);
  readonly owner = signal(false);
  readonly mayEdit = computed(() => this.owner.value || this.presence.value?.editors === "anyone");
  readonly following: Following;
  private readonly socket: ResilientSocket<FromStudy>;
  private readonly stopWatching: () => void;
  /** The id of the edit that this socket has sent. */
  private sent: number | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private closed = false;

  constructor(
    readonly id: string,
    private readonly analysis: Analysis,
    private readonly listener: Listener,
  ) {
    this.following = new Following(analysis, {
      mayEdit: () => this.mayEdit.peek(),
      send: (message) => this.send(message),
    });
    this.socket = new ResilientSocket<FromStudy>({
      url: socketUrl(`api/studies/${id}/ws`),
      snapshot: "welcome",
      snapshotMs: analysis.notebook.header().moves * SLOWEST_MS_A_MOVE,
      greeting: () => ({ type: "hello", device: deviceSecret(), digest: analysis.notebook.digest() }),
      received: (message) => batch(() => this.receive(message)),
      lost: ({ code }) => {
        this.state.value = "lost";
        // A browser cannot see why an upgrade failed, so after the server has hung up, it is asked.
        if (code !== undefined) void this.stopIfGone();
      },
    });
    this.stopWatching = analysis.watch((happening) => {
      if (happening.type === "edited") this.flush();
      if (happening.type === "moved" && happening.by === "reader") this.following.wandered();
    });
    this.socket.open();
  }

  setEditors(editors: Editors): void {
    this.send({ type: "set_editors", editors, id: "editors" });
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.retry);
    this.stopWatching();
    this.following.close();
    this.socket.close();
  }

  private receive(message: FromStudy): void {
    const passing = message.type === "refused" && PASSING.includes(message.code);
    switch (message.type) {
      case "pong":
      case "advice":
      case "look":
      case "tally":
      case "voted":
        return;
      case "presence":
        this.presence.value = message;
        return;
      case "shown":
        this.following.shown(message.node);
        return;
      case "welcome":
        this.welcome(message);
        return;
    }
    if (message.type === "refused" && (obstacleIn(message) || NO_ROOM.includes(message.code))) {
      this.obstacle.value = problemIn(message);
    }
    if (message.id === SHOW) {
      this.following.answered(passing ? PATIENCE_MS : undefined);
    } else if (message.type !== "update" && typeof message.id !== "number") {
      if (message.type === "refused" && message.id !== null)
        this.analysis.tell({ type: "refused", code: message.code });
    } else if (passing) {
      if (message.code !== "rate_limited") this.state.value = "stalled";
      this.putOff();
    } else if (this.take(message)) {
      if (this.state.peek() === "stalled") this.state.value = "live";
      this.obstacle.value = null;
      this.flush();
      this.following.tell();
    }
  }

  private welcome(message: Extract<FromStudy, { type: "welcome" }>): void {
    if (message.protocol !== PROTOCOL) {
      this.end("outdated");
      return;
    }
    if (message.live) {
      // Its record can be replaced, which only its own page can follow.
      this.end("gone");
      const shown = route.peek();
      if (shown.page === "game" && shown.game === this.id) navigate(watchPath(this.id), "replace");
      return;
    }
    if (!this.take(message)) return;
    if (message.record) this.analysis.rereadHeader();
    this.state.value = "live";
    this.obstacle.value = null;
    this.owner.value = message.owner;
    this.presence.value = { visitors: message.visitors, editors: message.editors };
    this.sent = null;
    this.listener.welcomed(message.shown, Boolean(message.record));
    this.following.welcomed(message.shown);
    this.flush();
  }

  /** Gives a message to the notebook. If that is out of step, a new socket brings a new snapshot. */
  private take(message: FromStudy): boolean {
    let losses: Code[];
    try {
      losses = this.analysis.notebook.receive(message);
    } catch {
      this.state.value = message.type === "welcome" ? "outdated" : "connecting";
      if (message.type === "welcome") this.socket.stop();
      else this.socket.reconnect();
      return false;
    }
    this.analysis.refresh();
    if (losses[0]) this.analysis.tell({ type: "refused", code: losses[0] });
    return true;
  }

  private flush(): void {
    const edit = this.analysis.notebook.outgoing();
    if (edit && edit.id !== this.sent && this.send(edit)) this.sent = edit.id;
  }

  private putOff(): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => {
      this.sent = null;
      this.flush();
    }, PATIENCE_MS);
  }

  private send(message: StudyRequest & { id: string | number }): boolean {
    const live = this.state.peek() === "live" || this.state.peek() === "stalled";
    if (live) this.socket.send(message);
    return live;
  }

  private async stopIfGone(): Promise<void> {
    if ((await this.listener.isGone()) && !this.closed) this.end("gone");
  }

  private end(state: "gone" | "outdated"): void {
    this.state.value = state;
    this.socket.stop();
  }
}
