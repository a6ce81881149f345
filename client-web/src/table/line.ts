/** Reads a game's record, which keeps its takebacks and all that they undid. */

import type { GameEvent, View } from "../wire/generated";

export interface Entry {
  /** Its place in the record, which nothing later changes. */
  id: number;
  event: GameEvent;
}

export interface Takeback {
  id: number;
  /** The line as it stood, of which `keep` entries were left. */
  before: Entry[];
  keep: number;
}

/** The line is the record without its takebacks and what they undid. */
export function readRecord(events: readonly GameEvent[]): { line: Entry[]; takebacks: Takeback[] } {
  let line: Entry[] = [];
  const takebacks: Takeback[] = [];
  for (const [id, event] of events.entries()) {
    if (event.type === "taken_back") {
      takebacks.push({ id, before: line, keep: event.keep });
      line = line.slice(0, event.keep);
    } else {
      line.push({ id, event });
    }
  }
  return { line, takebacks };
}

export function lineOf(events: readonly GameEvent[]): GameEvent[] {
  return readRecord(events).line.map(({ event }) => event);
}

/** The oldest step from which an action is still welcome. */
export function oldestStepFor(type: string, { game, hints }: View): number {
  return (type === "place" ? hints.settled_step : undefined) ?? game.step;
}
