/** A cache for each release. It holds the page and the build's files, and nothing else is ever put in it. */

import { cacheName, releaseIn } from "../src/offline/protocol";
import { FILES, RELEASE, SITE, worker } from "./scope";

const OWN_CACHE = cacheName(SITE.pathname, RELEASE);

/** Else a download that hangs would keep every later update from starting. */
const DOWNLOAD_MS = 240_000;

/** Fetches what the release lacks. Nothing is stored unless all of it has come, and is what was built. */
export async function download(): Promise<void> {
  const signal = AbortSignal.timeout(DOWNLOAD_MS);
  const fetched = await Promise.all(
    (await missing()).map(async (path) => {
      const response = await (path === "" ? fetchOwnPage(signal) : fetchFile(path, signal));
      return { url: new URL(path, SITE), response };
    }),
  );
  const wasThere = await caches.has(OWN_CACHE);
  const cache = await caches.open(OWN_CACHE);
  try {
    await Promise.all(fetched.map(({ url, response }) => cache.put(url, response)));
  } catch (error) {
    if (!wasThere) await caches.delete(OWN_CACHE);
    throw error;
  }
}

export async function isWhole(): Promise<boolean> {
  return (await missing()).length === 0;
}

/** Deletes the site's other releases, but for those that a tab still runs. */
export async function sweep(): Promise<void> {
  for (const name of await siteCaches()) {
    await navigator.locks.request(name, { ifAvailable: true }, async (unused) => {
      const { installing, waiting } = worker.registration;
      if (unused && name !== OWN_CACHE && !installing && !waiting) await caches.delete(name);
    });
  }
}

/** From any of the site's releases: a file's name holds a hash of its content. */
export async function storedFile(url: URL): Promise<Response | undefined> {
  for (const cacheName of (await siteCaches()).reverse()) {
    const file = await caches.match(url, { cacheName, ignoreVary: true });
    if (file) return file;
  }
  return undefined;
}

export function storedPage(): Promise<Response | undefined> {
  return caches.match(SITE, { cacheName: OWN_CACHE, ignoreVary: true });
}

/** The host may have given the same release another name, language or header. */
export async function replacePage(html: string, served: Response): Promise<void> {
  if (await storedPage()) await (await caches.open(OWN_CACHE)).put(SITE, forAnyPath(html, served));
}

/** A page with the headers of another, its Content-Security-Policy among them. */
export function pageLike(model: Response, html: string): Response {
  const headers = new Headers(model.headers);
  for (const name of ["content-encoding", "content-length"]) headers.delete(name);
  return new Response(html, { headers });
}

/** The static site's base is relative, and so holds for one folder only. */
function forAnyPath(html: string, served: Response): Response {
  const base = `<base href="${SITE.pathname.replaceAll("&", "&amp;")}">`;
  return pageLike(
    served,
    html.replace(/<base href="[^"]*">/, () => base),
  );
}

async function missing(): Promise<string[]> {
  const stored = (await caches.has(OWN_CACHE)) ? await (await caches.open(OWN_CACHE)).keys() : [];
  const urls = new Set(stored.map(({ url }) => url));
  return ["", ...Object.keys(FILES)].filter((path) => !urls.has(new URL(path, SITE).href));
}

async function siteCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cacheName(SITE.pathname, "")));
}

async function fetchOwnPage(signal: AbortSignal): Promise<Response> {
  const served = await fetch(SITE, { cache: "no-cache", signal });
  const html = await served.text();
  if (!served.ok || releaseIn(html) !== RELEASE) throw new Error(`${SITE} is not this release's page.`);
  return forAnyPath(html, served);
}

async function fetchFile(path: string, signal: AbortSignal): Promise<Response> {
  const url = new URL(path, SITE);
  const checked = { integrity: FILES[path], priority: "low", signal } as const;
  // The browser's own cache may hold an error page that a host once gave under this name.
  return (
    (await storedFile(url)) ?? fetch(url, checked).catch(() => fetch(url, { ...checked, cache: "reload" }))
  );
}
