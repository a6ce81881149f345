/** What the pages, the service worker and the build agree on. It touches no document. */

/** The release that a page belongs to, or null if the page is not Tengen's. */
export function releaseIn(page: string): string | null {
  return /<meta name="release" content="(\w+)"/.exec(page)?.[1] ?? null;
}

/**
 * The name of a release's cache, and of the lock that each of its open tabs holds.
 * A base path has no space in it, so one site's names never begin with another's.
 */
export function cacheName(basePath: string, release: string): string {
  return `tengen ${basePath} ${release}`;
}

/** The worker puts this in the page that it gives in place of a server's. */
export const SERVER_AWAY_MARK = "server-away";

/**
 * What a page can ask of a worker. A page talks to the workers of other releases too, so an errand
 * keeps its name and its meaning.
 */
export type Errand =
  /** Only answer. */
  | "report"
  /** Fetch any file that the cache has lost, and delete the releases that no tab runs. */
  | "tidy"
  /** Stop waiting, and serve the site from now on. */
  | "take-over"
  /** Let the next page come from the network, if that answers. */
  | "step-aside";

/** The answer to every errand. */
export interface Report {
  release: string;
  /** Whether every file of the release is in the cache. */
  whole: boolean;
}

/** Resolves to undefined if the work fails, or takes longer. */
export function within<Value>(ms: number, work: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), ms);
    void work.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}
