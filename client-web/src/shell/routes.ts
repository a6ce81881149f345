/** Which page a path names. The service worker reads this too, so it touches no document. */

const PAGES = [
  "board",
  "local",
  "peer",
  "how-to-play",
  "new",
  "live",
  "live/top",
  "archive",
  "archive/position",
  "my-games",
  "privacy",
] as const;

export type Route =
  | { page: "home" | "not-found" | (typeof PAGES)[number] }
  | { page: "room"; room: string }
  | { page: "overlay"; kind: "room" | "live"; id: string }
  | { page: "pairing"; id: string }
  | { page: "watch"; board: string }
  | { page: "game"; game: string };

/** The pages that work with no server. The static site has these and no others. */
const OFFLINE_PAGES: readonly Route["page"][] = ["home", "board", "local", "how-to-play", "privacy"];

export function worksOffline({ page }: Route): boolean {
  return OFFLINE_PAGES.includes(page);
}

/** `inner` is what follows the site's base. */
export function routeOf(inner: string): Route {
  const path = inner.replace(/(^|\/)(index\.html)?$/, "");
  if (path === "") return { page: "home" };
  const page = PAGES.find((known) => known === path);
  if (page) return { page };
  const [, over, shown] = /^([rs])\/([\w-]+)\/overlay$/.exec(path) ?? [];
  if (shown) return { page: "overlay", kind: over === "r" ? "room" : "live", id: shown };
  const [, kind, id] = /^([rgsp])\/([\w-]+)$/.exec(path) ?? [];
  if (id === undefined) return { page: "not-found" };
  if (kind === "p") return { page: "pairing", id };
  if (kind === "s") return { page: "watch", board: id };
  return kind === "r" ? { page: "room", room: id } : { page: "game", game: id };
}
