import { signal } from "@preact/signals";
import { unsaved } from "../storage/stored";

const PAGES = ["how-to-play", "new", "live", "live/top"] as const;

export type Route = { page: "home" | "not-found" | (typeof PAGES)[number] } | { page: "room"; room: string };

export const route = signal(currentRoute());

/** The full address of a path inside the site, wherever the site is mounted. */
export function siteUrl(path: string): URL {
  return new URL(path || ".", document.baseURI);
}

export function socketUrl(path: string): string {
  return siteUrl(path).href.replace(/^http/, "ws");
}

export function navigate(path: string): void {
  history.pushState({ unsaved }, "", siteUrl(path));
  route.value = currentRoute();
  scrollTo(0, 0);
}

function currentRoute(): Route {
  const path = location.pathname.slice(siteUrl("").pathname.length).replace(/\/$/, "");
  if (path === "") return { page: "home" };
  const page = PAGES.find((known) => known === path);
  if (page) return { page };
  const room = /^r\/([\w-]+)$/.exec(path)?.[1];
  return room === undefined ? { page: "not-found" } : { page: "room", room };
}

addEventListener("popstate", () => {
  route.value = currentRoute();
});
