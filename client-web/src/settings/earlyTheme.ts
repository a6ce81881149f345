/** A script of its own, which runs before the page is first drawn: a dark page must not begin as a white one. */

import { routeOf } from "../shell/routes";
import { BASE_PATH } from "../shell/site";
import { KEY_PREFIX } from "../storage/keyPrefix";

if (routeOf(location.pathname.slice(BASE_PATH.length)).page !== "overlay") {
  const { dataset } = document.documentElement;
  dataset.opaque = "";
  try {
    const { theme } = JSON.parse(localStorage.getItem(`${KEY_PREFIX}preferences`) ?? "{}");
    if (typeof theme === "string") dataset.theme = theme;
  } catch {
    // The page is light until its main script has run.
  }
}
