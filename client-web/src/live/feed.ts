import { batch, signal } from "@preact/signals";
import { obstacleIn } from "../connection/obstacle";
import { ResilientSocket } from "../connection/resilient";
import type { Live, LiveMessage, LiveRoom, ServerMessage } from "../wire/generated";
import type { Problem } from "../wire/problem";

/** The public rooms, in the server's order. */
export interface LiveList {
  playing: LiveRoom[];
  waiting: LiveRoom[];
  /** How many games are being played, those beyond the list too. */
  total: number;
}

/** A message carries only the rooms that changed. The others stay the same objects, and are not redrawn. */
export function applyLive(before: LiveList | null, { playing, waiting, total, rooms }: Live): LiveList {
  const known = [...(before?.playing ?? []), ...(before?.waiting ?? []), ...rooms];
  const byId = new Map(known.map((room) => [room.room, room]));
  const listed = (ids: string[]) => ids.flatMap((id) => byId.get(id) ?? []);
  return { playing: listed(playing), waiting: listed(waiting), total };
}

/** The list of live games over one socket. */
export class LiveFeed {
  /** Null until the first message. It is kept while the connection is lost. */
  readonly list = signal<LiveList | null>(null);
  readonly lost = signal(false);
  /** The limit that has kept the socket out since the last list. */
  readonly obstacle = signal<Problem | null>(null);

  constructor(private readonly url: string) {}

  /** Returns the function that closes it. */
  open(): () => void {
    const socket = new ResilientSocket<LiveMessage | ServerMessage>({
      url: this.url,
      snapshot: "live",
      received: (message) => {
        this.obstacle.value = obstacleIn(message);
        if (message.type !== "live") return;
        batch(() => {
          this.list.value = applyLive(this.list.peek(), message);
          this.lost.value = false;
        });
      },
      lost: () => {
        this.lost.value = true;
      },
    });
    socket.open();
    return () => socket.close();
  }
}
