import type { Site, View } from "../wire/generated";
import type { RoomKeys } from "./keys";

/** From where a link can be opened. */
export type Reach = "anywhere" | "network" | "computer";

export interface LinkBase {
  url: URL;
  reach: Reach;
}

/** The site's address as another device should use it. `own` is the address that this page uses. */
export function linkBase(site: Pick<Site, "public_url" | "lan_url"> | null, own: URL): LinkBase {
  let url = own;
  if (site?.public_url) url = new URL(site.public_url.replace(/\/?$/, "/"));
  else if (reachOf(own.hostname) === "computer" && site?.lan_url) url = new URL(own.pathname, site.lan_url);
  return { url, reach: reachOf(url.hostname) };
}

interface LinkSecrets {
  seat?: string | undefined;
  invite?: string | undefined;
  /** By seat, where there are several. */
  invites?: readonly (string | null)[] | undefined;
}

export function roomLink(base: URL, room: string, { invites = [], ...named }: LinkSecrets = {}): string {
  const secrets = [...Object.entries(named), ...invites.map((invite, seat) => [`invite${seat}`, invite])];
  const fields = secrets.flatMap(([name, secret]) => (secret ? [`${name}=${secret}`] : []));
  const url = new URL(`r/${room}`, base);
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

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_IPV4 =
  /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/;
const PRIVATE_IPV6 = /^\[(f[cd][\da-f]{2}|fe[89ab][\da-f]):/;
const LOCAL_NAME = /^[^.[]+$|\.(local|lan|internal|home\.arpa)$/;

function reachOf(hostname: string): Reach {
  if (LOOPBACK.test(hostname)) return "computer";
  return [PRIVATE_IPV4, PRIVATE_IPV6, LOCAL_NAME].some((kind) => kind.test(hostname))
    ? "network"
    : "anywhere";
}

/** Whether a room's creator has an invite for each of several seats. */
export function hasSeveralInvites({ hosted, seats }: View): boolean {
  return hosted || seats.length > 2;
}
