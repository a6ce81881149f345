import { roomPath } from "../shell/paths";
import type { View } from "../wire/generated";
import type { RoomKeys } from "./keys";

interface LinkSecrets {
  seat?: string | undefined;
  invite?: string | undefined;
  /** By seat, where there are several. */
  invites?: readonly (string | null)[] | undefined;
}

export function roomLink(base: URL, room: string, { invites = [], ...named }: LinkSecrets = {}): string {
  const secrets = [...Object.entries(named), ...invites.map((invite, seat) => [`invite${seat}`, invite])];
  const fields = secrets.flatMap(([name, secret]) => (secret ? [`${name}=${secret}`] : []));
  const url = new URL(roomPath(room), base);
  url.hash = fields.join("&");
  return url.href;
}

/** What to store on opening a link with this fragment. A link never replaces a seat. */
export function keysFromFragment(fragment: string, held: Partial<RoomKeys>): Partial<RoomKeys> {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  // Chat apps take the punctuation after a link for a part of it.
  const secret = (name: string) => /^[\w-]+/.exec(fields.get(name) ?? "")?.[0];
  const invite = secret("invite");
  const token = secret("seat");
  const all = [0, 1, 2, 3].map((seat) => secret(`invite${seat}`) ?? null);
  const invites = all.slice(0, Math.max(2, all.findLastIndex(Boolean) + 1));
  return {
    ...(invites.some(Boolean) && !held.invites && { invites }),
    ...(invite && !(held.token && held.invite) && { invite, watching: false }),
    ...(token && token !== held.token && { offeredToken: token }),
  };
}

/** Whether a room's creator has an invite for each of several seats. */
export function hasSeveralInvites({ hosted, seats }: View): boolean {
  return hosted || seats.length > 2;
}
