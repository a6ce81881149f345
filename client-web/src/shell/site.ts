/** What the host has set, which the server writes into the page. */

export const SITE_NAME =
  document.querySelector<HTMLMetaElement>("meta[name=application-name]")?.content ?? "Tengen";

/** Read before the page changes it to the visitor's. */
export const DEFAULT_LANGUAGE = document.documentElement.lang;

/** With a slash at each end. */
export const BASE_PATH = new URL(".", document.baseURI).pathname;
