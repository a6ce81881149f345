import { batch, computed, signal } from "@preact/signals";
import { SERVERLESS } from "../offline/serverless";
import { unsaved } from "../storage/stored";
import { leaveGuard } from "./backGuard";
import { type Route, routeOf, worksOffline } from "./routes";
import { BASE_PATH } from "./site";

export type { Route };

/** Safari throws, and Chromium stops listening, when a page rewrites its address ten times a second. */
const REWRITE_GAP_MS = 150;

// The server also answers without its sub-path, as for a link from before it had one.
if (!location.pathname.startsWith(BASE_PATH)) {
  const { pathname, search, hash } = location;
  history.replaceState(history.state, "", BASE_PATH + pathname.slice(1) + search + hash);
}

export const route = signal(currentRoute());

/** Rises whenever the route leads to another screen. */
export const screenCount = signal(0);

const search = signal(location.search);

/** The query string. A change of it alone leaves the screen mounted, and the focus where it is. */
export const query = computed<Pick<URLSearchParams, "get" | "getAll" | "has" | "toString">>(
  () => new URLSearchParams(search.value),
);

let rewriting: ReturnType<typeof setTimeout> | undefined;
let rewriteDue = false;
let throughHistory = false;

/** The full address of a path inside the site, wherever the site is mounted. */
export function siteUrl(path: string): URL {
  const url = new URL(path || ".", document.baseURI);
  // There a page is a folder, which not every file server finds without its slash.
  if (SERVERLESS && routeAt(url).page !== "not-found") url.pathname = url.pathname.replace(/\/?$/, "/");
  return url;
}

/** Whether Back or Forward led to the address that is open. */
export function cameThroughHistory(): boolean {
  return throughHistory;
}

/** Opens a path, which may have a query. "replace" leaves no step for Back. */
export function navigate(path: string, how: "push" | "replace" = "push"): void {
  rewrite();
  throughHistory = false;
  history[`${leaveGuard() ? "replace" : how}State`]({ unsaved }, "", siteUrl(path));
  follow();
  scrollTo(0, 0);
}

/** Gives the screen that is open another address, and leaves it mounted and the focus where it is. */
export function readdress(path: string): void {
  history.replaceState(history.state, "", siteUrl(path));
  batch(() => {
    route.value = currentRoute();
    follow();
  });
}

/** Sets some fields of the query, and removes those that are null or empty. "push" leaves a step for Back. */
export function setQuery(
  changes: Record<string, string | number | null | undefined>,
  how: "push" | "replace" = "replace",
): void {
  const fields = new URLSearchParams(search.peek());
  for (const [name, value] of Object.entries(changes)) {
    if ((value ?? "") === "") fields.delete(name);
    else fields.set(name, String(value));
  }
  const text = fields.toString();
  const next = text && `?${text}`;
  if (next === search.peek()) return;
  throughHistory = false;
  if (how === "push") {
    rewrite();
    history.pushState({ unsaved }, "", location.pathname + next);
    search.value = next;
  } else {
    rewriteDue = true;
    search.value = next;
    if (rewriting === undefined) rewriteInTurn();
  }
}

function rewriteInTurn(): void {
  rewriting = rewriteDue ? setTimeout(rewriteInTurn, REWRITE_GAP_MS) : undefined;
  rewrite();
}

function rewrite(): void {
  if (rewriteDue) history.replaceState(history.state, "", location.pathname + search.peek() + location.hash);
  rewriteDue = false;
}

function follow(): void {
  rewriteDue = false;
  batch(() => {
    const next = currentRoute();
    if (JSON.stringify(next) !== JSON.stringify(route.peek())) screenCount.value++;
    route.value = next;
    search.value = location.search;
  });
}

function currentRoute(): Route {
  return routeAt(location);
}

function routeAt({ pathname }: { pathname: string }): Route {
  const found = routeOf(pathname.slice(BASE_PATH.length));
  return SERVERLESS && !worksOffline(found) ? { page: "not-found" } : found;
}

addEventListener("popstate", () => {
  throughHistory = true;
  follow();
});
