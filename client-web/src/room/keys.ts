import { asText, type Stored, stored } from "../storage/stored";

/** The secrets that this browser holds for one room. */
export interface RoomKeys {
  /** Of the seat that it holds, or has asked to have back. */
  token: string | undefined;
  invite: string | undefined;
  /** By seat, for a creator who has several. */
  invites: (string | null)[] | undefined;
  /** From a continue link that has been opened, and not yet used. */
  offeredToken: string | undefined;
  /** The visitor has an invite and chose to watch. */
  watching: boolean;
  /** The last game whose call to a review was followed or turned down. */
  answeredReview: string | undefined;
}

const byRoom = new Map<string, Stored<RoomKeys>>();

export function roomKeys(room: string): Stored<RoomKeys> {
  const keys =
    byRoom.get(room) ??
    stored<RoomKeys>(`room.${room}`, (fields) => ({
      token: asText(fields.token),
      invite: asText(fields.invite),
      invites: Array.isArray(fields.invites) ? fields.invites.map((one) => asText(one) ?? null) : undefined,
      offeredToken: asText(fields.offeredToken),
      watching: fields.watching === true,
      answeredReview: asText(fields.answeredReview),
    }));
  byRoom.set(room, keys);
  return keys;
}
