import { batch, computed, signal } from "@preact/signals";
import { startAhead } from "../connection/headStart";
import { SocketConnection } from "../connection/socket";
import { type IceSource, iceSource } from "../rtc/iceServers";
import type { Stored } from "../storage/stored";
import { TableSession } from "../table/session";
import * as api from "../wire/api";
import type { Code, ReviewCall, Seat, Visibility } from "../wire/generated";
import { type Problem, problemOf, RequestError } from "../wire/http";
import type { Hello } from "../wire/messages";
import { helloWith, roomSocketUrl } from "./greeting";
import { type RoomKeys, roomKeys } from "./keys";
import { keysFromFragment } from "./links";

/** A stay in a room on the server: its secrets, its socket, and the ways into a seat. */
export class Visit {
  readonly keys: Stored<RoomKeys>;
  readonly session: TableSession;
  /** For a call between the players. */
  readonly servers: IceSource;
  /** Why the room cannot be shown at all. */
  readonly barrier = signal<"unknown_room" | "room_removed" | "private_room" | null>(null);
  /** A failure that outlives the screen it happened on, such as the loss of a seat. */
  readonly notice = signal<Problem | null>(null);
  /** Whether this visitor plays or hosts. */
  readonly belongs = computed(() => this.session.seat.value !== null || this.session.creator.value);
  readonly cameByInvite = signal(false);
  /** The latest, which may be for an earlier game. */
  readonly reviewCall = signal<ReviewCall | null>(null);

  constructor(readonly room: string) {
    this.keys = roomKeys(room);
    this.servers = iceSource(() => this.keys.current.peek().token, room);
    this.session = new TableSession(
      new SocketConnection({
        url: roomSocketUrl(room),
        hello: () => helloWith(this.keys.current.peek()),
        isUnknownRoom: () => api.isUnknownRoom(room),
        rejected: (code, hello) => batch(() => this.rejected(code, hello)),
      }),
    );
    this.session.listen((message) => {
      if (message.type === "review") this.reviewCall.value = message;
    });
  }

  /** For the room's own page, whose address may bring secrets. Returns the function that ends the visit. */
  begin(): () => void {
    this.takeFragment();
    addEventListener("hashchange", this.takeFragment);
    const disconnect = this.connect();
    return () => {
      removeEventListener("hashchange", this.takeFragment);
      disconnect();
    };
  }

  /** Returns the function that disconnects. */
  connect(): () => void {
    // New secrets, from this tab or another, need a new greeting. The first call comes before `open`.
    const secrets = computed(() => `${this.keys.current.value.token} ${this.keys.current.value.invite}`);
    const unsubscribe = secrets.subscribe(() => {
      this.barrier.value = null;
      this.session.resync();
    });
    this.session.open();
    return () => {
      unsubscribe();
      this.session.close();
    };
  }

  /** A public room needs no invite. */
  async join(name: string, invite: string | undefined): Promise<void> {
    // The seat needs a socket of its own, which can open meanwhile.
    startAhead(roomSocketUrl(this.room));
    try {
      this.keep(await api.takeSeat(this.room, { invite, name }));
    } catch (error) {
      // Whoever was too late is about to be shown the game, and is told why they only watch it.
      if (problemOf(error) !== "no_open_seat") throw error;
      this.notice.value = "no_open_seat";
    }
  }

  async continueHere(): Promise<void> {
    this.keep(await api.takeSeat(this.room, { token: this.secret("offeredToken") }));
  }

  async askForSeat(): Promise<void> {
    const invite = this.secret("invite");
    // If only the answer to Join was lost, this device holds the seat already and nobody need be asked.
    const seated = await api.takeSeat(this.room, { invite }).catch((error: unknown) => {
      if (problemOf(error) !== "invite_used") throw error;
      return api.askForSeat(this.room, invite);
    });
    this.keep(seated);
  }

  async answerSeatRequest(seat: Seat, approve: boolean): Promise<void> {
    await api.answerSeatRequest(this.room, this.secret("token"), seat, approve);
  }

  async rename(name: string): Promise<void> {
    await api.rename(this.room, this.secret("token"), name);
  }

  async setVisibility(visibility: Visibility): Promise<void> {
    await api.setVisibility(this.room, this.secret("token"), visibility);
  }

  private keep({ token }: { token: string }): void {
    this.notice.value = null;
    this.keys.update({ token, offeredToken: undefined, watching: false });
  }

  private secret(name: "token" | "invite" | "offeredToken"): string {
    const secret = this.keys.current.peek()[name];
    if (secret === undefined) throw new RequestError(name === "invite" ? "bad_invite" : "bad_token");
    return secret;
  }

  private readonly takeFragment = (): void => {
    const fragment = location.hash;
    if (fragment === "") return;
    history.replaceState(history.state, "", location.pathname + location.search);
    this.keys.update(keysFromFragment(fragment, this.keys.current.peek()));
    this.cameByInvite.value = fragment.startsWith("#invite=");
  };

  private rejected(code: Code, hello: Hello | null): void {
    if (code === "unknown_room" || code === "room_removed" || code === "private_room") {
      this.barrier.value = code;
      return;
    }
    this.notice.value = code;
    this.session.seat.value = null;
    this.session.asking.value = false;
    this.session.creator.value = false;
    if (hello?.token === this.keys.current.peek().token) this.keys.update({ token: undefined });
    else this.session.resync();
  }
}
