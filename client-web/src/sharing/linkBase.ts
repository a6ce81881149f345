import type { Site } from "../wire/generated";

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
