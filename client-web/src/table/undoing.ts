import type { GameEvent, GameView, Seat, Side } from "../wire/generated";
import { historyOf, numberOf } from "./history";
import { type Entry, readRecord } from "./line";

export interface Undoing {
  /** The number of the last move that stays, or 0 for none. */
  backTo: number;
  /** Whether the other player has acted since. */
  reply: boolean;
}

/** Finds a seat's last turn in the record, to put their request for a takeback in words. */
export function undoingOf({ events, seats }: GameView, asker: Seat): Undoing {
  let side = seats.indexOf(asker);
  let reply = false;
  let turn: Entry[] = [];
  for (const entry of readRecord(events).line.reverse()) {
    const { event } = entry;
    if (event.type === "chose" && event.side !== event.colour) side = 1 - side;
    if (event.type !== "turn") {
      turn.unshift(entry);
      continue;
    }
    const first = turn.find((each) => isMoveBy(each.event, event.side));
    if (first && event.side === side) {
      return { backTo: numberOf(historyOf(events).main.findLast(({ id }) => id < first.id)), reply };
    }
    reply ||= first !== undefined;
    turn = [];
  }
  return { backTo: 0, reply };
}

/** In an opening a stone's side is its colour, so only a removal says whose it is. */
function isMoveBy(event: GameEvent, mover: Side): boolean {
  return event.type === "removed"
    ? event.side === mover
    : ["placed", "delegated", "passed", "chose"].includes(event.type);
}
