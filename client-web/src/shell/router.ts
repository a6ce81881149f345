import { signal } from "@preact/signals";
import { unsaved } from "../storage/stored";

export type Route = { page: "home" | "how-to-play" | "not-found" } | { page: "room"; room: string };

export const route = signal(currentRoute());

/** The full address of a path inside the site, wherever the site is mounted. */
export function siteUrl(path: string): URL {
  return new URL(path || ".", document.baseURI);
}

export function navigate(path: string): void {
  history.pushState({ unsaved }, "", siteUrl(path));
  route.value = currentRoute();
  scrollTo(0, 0);
}

function currentRoute(): Route {
  const path = location.pathname.slice(siteUrl("").pathname.length).replace(/\/$/, "");
  if (path === "") return { page: "home" };
  if (path === "how-to-play") return { page: path };
  const room = /^r\/([\w-]+)$/.exec(path)?.[1];
  return room === undefined ? { page: "not-found" } : { page: "room", room };
}

addEventListener("popstate", () => {
  route.value = currentRoute();
});
