/** What this browser keeps of its pairings. It is written before anything is sent, so it is not in the database, which would have to be waited for. */

import { chatMemory } from "../chat/memory";
import { asText, type Stored, stored } from "../storage/stored";

export interface PairingMemory {
  token: string | undefined;
  creator: boolean;
  /** For the creator: what keeps the friend's place on a server that has forgotten it. */
  friend: string | undefined;
  /** The core's JSON. */
  room: string | undefined;
  /** While a game is on: the friend's name, or nothing if they have none. */
  against: string | undefined;
  /** The tab that has it open. */
  tab: string | undefined;
  /** The last game that went to the saved games. */
  filed: string | undefined;
}

/** When each was last open, in milliseconds since 1970. */
export const visited = stored<Record<string, number | undefined>>("peers", (fields) =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([id, at]) => (typeof at === "number" ? [[id, at]] : [])),
  ),
);

const byId = new Map<string, Stored<PairingMemory>>();

export function pairingMemory(id: string): Stored<PairingMemory> {
  const memory =
    byId.get(id) ??
    stored<PairingMemory>(`peer.${id}`, (fields) => ({
      token: asText(fields.token),
      creator: fields.creator === true,
      friend: asText(fields.friend),
      room: asText(fields.room),
      against: typeof fields.against === "string" ? fields.against : undefined,
      tab: asText(fields.tab),
      filed: asText(fields.filed),
    }));
  byId.set(id, memory);
  return memory;
}

/** The latest first. */
export function knownPairings(): { id: string; at: number }[] {
  const all = Object.entries(visited.current.value).map(([id, at = 0]) => ({ id, at }));
  return all.sort((one, other) => other.at - one.at);
}

export function erase(id: string): void {
  pairingMemory(id).clear();
  chatMemory(id).clear();
  visited.update({ [id]: undefined });
}
