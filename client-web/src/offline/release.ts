/** Which release this page belongs to, and which one its site serves by now. */

import { siteUrl } from "../shell/router";
import { metaContent } from "../shell/site";
import { releaseIn } from "./protocol";

const PROBE_MS = 8_000;

/** A hash of the build. The development server's page has none. */
export const RELEASE = metaContent("release");
export const VERSION = metaContent("version");

/** Null if the site does not answer, or something else answers for it. */
export async function servedRelease(): Promise<string | null> {
  try {
    const signal = AbortSignal.timeout(PROBE_MS);
    const response = await fetch(siteUrl(""), { cache: "no-cache", redirect: "manual", signal });
    return releaseIn(await response.text());
  } catch {
    return null;
  }
}
