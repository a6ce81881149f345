/** What the host has set, which the server writes into the page. */

/** Undefined if the page has no such tag. */
export function metaContent(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content;
}

export const SITE_NAME = metaContent("application-name") ?? "Tengen";

/** Read before the page changes it to the visitor's. */
export const DEFAULT_LANGUAGE = document.documentElement.lang;

/** With a slash at each end. */
export const BASE_PATH = new URL(".", document.baseURI).pathname;

// The static site's base is relative, and some browsers would move it along with the address.
document.querySelector("base")?.setAttribute("href", BASE_PATH);

export function socketUrl(path: string): string {
  return new URL(path, document.baseURI).href.replace(/^http/, "ws");
}
