/** Keeps a copy of the site for offline use, and notices a new release. Nothing here reloads unasked. */

import { computed, signal } from "@preact/signals";
import { route } from "../shell/router";
import { worksOffline } from "../shell/routes";
import { BASE_PATH, metaContent } from "../shell/site";
import { cacheName, SERVER_AWAY_MARK, within } from "./protocol";
import { RELEASE, servedRelease } from "./release";
import { SERVERLESS } from "./serverless";
import { ask, register, registered, takeOver, workers } from "./workers";

const CHECK_EVERY_MS = 30 * 60_000;
/** Between the checks that a return to the tab brings. */
const CHECK_GAP_MS = 60_000;
const ANSWER_MS = 6_000;
const TIDY_MS = 300_000;

export type CopyState = "insecure" | "unsupported" | "none" | "saving" | "failed" | "ready";

const fromCopy = metaContent(SERVER_AWAY_MARK) !== undefined;
const unanswered = signal(fromCopy);

/** How the copy for offline use stands. */
export const copyState = signal<CopyState>(
  fromCopy ? "ready" : !isSecureContext ? "insecure" : workers && RELEASE ? "none" : "unsupported",
);

/** Whether another release is there to be had. With a copy, that is once all of it has come. */
export const updateReady = signal(false);

/** Whether the page is running on its copy, with the server out of reach. */
export const serverAway = computed(() => !SERVERLESS && unanswered.value && copyState.value === "ready");

let registration: ServiceWorkerRegistration | undefined;
let checkedAt = Date.now();

/** Call once, when the page has loaded. */
export async function followReleases(): Promise<void> {
  if (!RELEASE) return;
  // While any tab holds this, the files of its release are kept.
  const forEver = () => new Promise(() => {});
  navigator.locks?.request(cacheName(BASE_PATH, RELEASE), { mode: "shared" }, forEver).catch(() => {});

  // The last is a lazy file that failed to load, as when a new release has taken its place.
  for (const sign of ["online", "offline", "vite:preloadError"]) addEventListener(sign, checkForUpdate);
  setInterval(checkForUpdate, CHECK_EVERY_MS);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() - checkedAt > CHECK_GAP_MS) void checkForUpdate();
  });

  watch(await registered());
  if (registration?.active) {
    copyState.value = "ready";
    void checkForUpdate();
  }
  // Not on the pages of a room: whoever follows an invite should wait for nothing but their game.
  route.subscribe((shown) => worksOffline(shown) && copyState.peek() === "none" && void keepCopy());
}

/** Also finds out whether the server answers, and tries again for a copy that failed. */
export async function checkForUpdate(): Promise<void> {
  checkedAt = Date.now();
  const served = await servedRelease();
  unanswered.value = served === null;
  if (served === null) return;
  if (copyState.peek() === "failed") void keepCopy();
  // A page from the network may be newer than the worker, so the worker is checked in any case.
  if (registration?.active) await registration.update().catch(() => undefined);
  else updateReady.value = served !== RELEASE;
}

/** Reloads into the newest release that can be had: one that is waiting, else the network's, else this one. */
export async function reloadAfresh(): Promise<void> {
  const own = await registered();
  const tookOver = own?.waiting && (await within(ANSWER_MS, takeOver(own.waiting)));
  if (!tookOver && own?.active) await ask(own.active, "step-aside", ANSWER_MS);
  location.reload();
}

async function keepCopy(): Promise<void> {
  copyState.value = "saving";
  const made = await register();
  if (made) watch(made);
  else copyState.value = "failed";
}

function watch(found: ServiceWorkerRegistration | undefined): void {
  if (!found) return;
  registration = found;
  found.onupdatefound = () => void review(found);
  void review(found);
}

/** Runs at every change of a worker's state. */
async function review(own: ServiceWorkerRegistration): Promise<void> {
  const { installing, waiting, active } = own;
  for (const worker of [installing, waiting, active]) {
    if (worker) worker.onstatechange = () => void changed(own, worker);
  }
  if (active?.state !== "activated") {
    if (copyState.peek() !== "ready") copyState.value = installing || waiting || active ? "saving" : "failed";
    return;
  }
  if (waiting && !installing) {
    const report = await ask(waiting, "report", TIDY_MS);
    if (report) updateReady.value = report.release !== RELEASE;
    // This page came from the network, and is of that release already.
    if (report?.release === RELEASE) void takeOver(waiting);
  }
  // A message keeps a worker busy, and a busy worker is not replaced.
  if (active !== own.active) return;
  const report = await ask(active, installing || waiting ? "report" : "tidy", TIDY_MS);
  if (active === own.active) copyState.value = report?.whole ? "ready" : "failed";
}

async function changed(own: ServiceWorkerRegistration, worker: ServiceWorker): Promise<void> {
  void review(own);
  // Another tab may have let it take over.
  const report = worker.state === "activated" && (await ask(worker, "report", TIDY_MS));
  if (report) updateReady.value = report.release !== RELEASE;
}
