import { asText, type Stored, stored } from "../storage/stored";

/** The secrets that this browser holds for one room. */
export interface RoomKeys {
  /** Of the seat that it holds, or has asked to have back. */
  token: string | undefined;
  invite: string | undefined;
  /** From a continue link that has been opened, and not yet used. */
  offeredToken: string | undefined;
  /** The visitor has an invite and chose to watch. */
  watching: boolean;
}

const byRoom = new Map<string, Stored<RoomKeys>>();

export function roomKeys(room: string): Stored<RoomKeys> {
  const keys =
    byRoom.get(room) ??
    stored<RoomKeys>(`room.${room}`, (fields) => ({
      token: asText(fields.token),
      invite: asText(fields.invite),
      offeredToken: asText(fields.offeredToken),
      watching: fields.watching === true,
    }));
  byRoom.set(room, keys);
  return keys;
}

/** What to store on opening a link with this fragment. A link never replaces a seat. */
export function keysFromFragment(fragment: string, held: RoomKeys): Partial<RoomKeys> {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  // Chat apps take the punctuation after a link for a part of it.
  const secret = (name: string) => /^[\w-]+/.exec(fields.get(name) ?? "")?.[0];
  const invite = secret("invite");
  const token = secret("seat");
  return {
    ...(invite && !(held.token && held.invite) && { invite, watching: false }),
    ...(token && token !== held.token && { offeredToken: token }),
  };
}
