/** Which page a navigation gets: the stored one, or the network's. */

import { releaseIn, SERVER_AWAY_MARK, within } from "../src/offline/protocol";
import { RELEASE, SITE, worker } from "./scope";
import { pageLike, replacePage, storedPage } from "./store";

/** How long a page that works offline waits to hear of a change in the host's settings. */
const GLANCE_MS = 500;
/** After this the network counts as hanging. */
const PATIENCE_MS = 5_000;

/** For a page that works offline: this release's, whichever one the network has by now. */
export async function storedFirst(event: FetchEvent): Promise<Response> {
  const look = lookAtSite();
  event.waitUntil(look.catch(() => undefined));
  const passOn = (await within(GLANCE_MS, look)) === "not-ours";
  return (!passOn && (await within(PATIENCE_MS, storedPage()))) || fetch(event.request);
}

/** For a page that needs the server: the server's own, which is sure to speak its protocol. */
export async function networkFirst({ request }: FetchEvent): Promise<Response> {
  const asked = fetch(request);
  const answer = await within(PATIENCE_MS, asked);
  // A full server gives a page of its own, and says when to come back.
  if (answer && (answer.status < 500 || answer.headers.has("Retry-After"))) return answer;
  const page = await within(PATIENCE_MS, storedPage());
  if (!page) return asked;
  return pageLike(page, (await page.text()).replace("</head>", `<meta name="${SERVER_AWAY_MARK}"></head>`));
}

/** Keeps the stored page current. What is "not-ours" must be seen: a sign-in, a move, or another program. */
async function lookAtSite(): Promise<"not-ours" | undefined> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const served = await fetch(SITE, { cache: "no-cache", redirect: "manual", signal });
  if (served.type === "opaqueredirect" || served.status === 401) return "not-ours";
  const html = await served.text();
  if (!served.ok) return undefined;
  const release = releaseIn(html);
  if (release === RELEASE) await replacePage(html, served);
  if (release !== null) return undefined;
  await worker.registration.unregister();
  return "not-ours";
}
