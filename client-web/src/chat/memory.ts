import { asText, type Stored, stored } from "../storage/stored";

/** What this browser remembers of one room's chat. */
export interface ChatMemory {
  /** This browser's voice among the spectators, once it has spoken. */
  voice: string | undefined;
  /** What was written and not sent when the page was left. */
  draft: string | undefined;
  /** The number of the last line read, in each channel. */
  players: number;
  spectators: number;
}

export const chatSettings = stored("chat", (fields) => ({ muted: fields.muted === true }));

const byRoom = new Map<string, Stored<ChatMemory>>();

export function chatMemory(room: string): Stored<ChatMemory> {
  const asNumber = (value: unknown) => (typeof value === "number" ? value : 0);
  const memory =
    byRoom.get(room) ??
    stored<ChatMemory>(`chat.${room}`, (fields) => ({
      voice: asText(fields.voice),
      draft: asText(fields.draft),
      players: asNumber(fields.players),
      spectators: asNumber(fields.spectators),
    }));
  byRoom.set(room, memory);
  return memory;
}
