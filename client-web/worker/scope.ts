/** Which site and which release this worker serves. */

declare const self: ServiceWorkerGlobalScope;

/** Filled in by the build: the release's id, and each file's path and integrity hash. */
declare const BUILT: { release: string; files: Record<string, string> };

export const worker = self;
export const { release: RELEASE, files: FILES } = BUILT;

/** The home page's address, with a slash at its end. */
export const SITE = new URL(worker.registration.scope);
