/** The service worker. It answers for the site's pages and its files, and leaves every other request alone. */

import type { Errand, Report } from "../src/offline/protocol";
import { routeOf, worksOffline } from "../src/shell/routes";
import { networkFirst, storedFirst } from "./pages";
import { RELEASE, SITE, worker } from "./scope";
import { download, isWhole, storedFile, sweep } from "./store";

let steppingAside = false;

worker.addEventListener("install", (event) => event.waitUntil(download()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(sweep)));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(SITE.href)) return;
  const path = url.pathname.slice(SITE.pathname.length);
  if (path.startsWith("assets/")) {
    const stored = storedFile(url).catch(() => undefined);
    event.respondWith(stored.then((file) => file ?? fetch(request)));
  } else if (request.mode === "navigate") {
    const route = routeOf(path);
    // It may be a download, a page of a later release, or another site under this one's path.
    if (route.page === "not-found") return;
    event.respondWith(worksOffline(route) && !steppingAside ? storedFirst(event) : networkFirst(event));
    steppingAside = false;
  }
});

worker.addEventListener("message", (event) => {
  const answer = async () => {
    await run(event.data).catch(() => undefined);
    const report: Report = { release: RELEASE, whole: await isWhole() };
    event.ports[0]?.postMessage(report);
  };
  event.waitUntil(answer());
});

async function run(errand: Errand): Promise<void> {
  switch (errand) {
    case "tidy":
      return download().then(sweep);
    case "take-over":
      // It resolves only once the worker before has finished its requests.
      return void worker.skipWaiting();
    case "step-aside":
      steppingAside = true;
  }
}
