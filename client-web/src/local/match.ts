import { signal } from "@preact/signals";
import type { RawRooms } from "../core/room";
import { TableSession } from "../table/session";
import { Keeper } from "./keeper";
import { Opponent } from "./opponent";
import type { LocalRoom } from "./room";

/** Games at this device, between people or against the computer: their room, its saving, and when its clocks run. */
export class Match {
  readonly session: TableSession;
  readonly keeper: Keeper;
  readonly opponent: Opponent | null;
  /** Whether a clock or a capture window stands still. */
  readonly paused = signal(false);
  private stoppedByHiding = false;

  /** A saved room, which has an id, waits for its players before its clock runs. */
  constructor(
    core: RawRooms,
    readonly room: LocalRoom,
    id?: string,
  ) {
    if (id === undefined) room.run(true);
    this.keeper = new Keeper(core, room, id);
    const shared = room.standing().person === null;
    this.session = new TableSession(room.connect(), { shared });
    this.session.listen(() => {
      this.paused.value = !room.running && room.standing().deadline !== null;
    });
    this.session.open();
    this.opponent = shared ? null : new Opponent(room);
    document.addEventListener("visibilitychange", this.followPage);
    addEventListener("pagehide", this.stop);
  }

  close(): void {
    document.removeEventListener("visibilitychange", this.followPage);
    removeEventListener("pagehide", this.stop);
    this.opponent?.close();
    this.stop();
    this.session.close();
    this.keeper.close();
    this.room.close();
  }

  /** Nobody pays for the time in which the board cannot be seen. */
  private readonly followPage = (): void => {
    if (document.hidden) {
      this.stop();
    } else if (this.stoppedByHiding) {
      this.stoppedByHiding = false;
      this.room.run(true);
    }
  };

  private readonly stop = (): void => {
    if (!this.room.running || this.room.standing().deadline === null) return;
    this.stoppedByHiding = true;
    this.room.run(false);
  };
}
