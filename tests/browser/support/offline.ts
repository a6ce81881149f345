import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { Page } from "@playwright/test";
import { FileHost } from "./fileHost";
import { test as base, expect } from "./fixtures";
import { BINARY } from "./server";

export const WITH_WORKER = { serviceWorkers: "allow" } as const;

/** What the next release calls the study board. */
export const NEXT_WORDS = "Next study board";

export const test = base.extend<{ host: FileHost }>({
  /** It has an empty folder, and has not started. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures that one needs from here.
  host: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "tengen-files-"));
    const host = new FileHost(folder);
    await use(host);
    await host.stop();
    rmSync(folder, { recursive: true, force: true });
  },
});

export async function writeSite(folder: string, ...flags: string[]) {
  await promisify(execFile)(BINARY, ["site", folder, ...flags]);
}

/** Builds the client from its sources with one string changed, which renames most of its scripts. */
export async function buildNextRelease(outDir: string) {
  const { build, loadConfigFromFile } = await import("vite");
  const file = fileURLToPath(new URL("../../../client-web/vite.config.ts", import.meta.url));
  const { config } = await loadConfigFromFile({ command: "build", mode: "production" }, file);
  const change = {
    name: "next release",
    transform: (code, id) => (id.endsWith("en/offline.ts") ? code.replace("Study board", NEXT_WORDS) : null),
  };
  await build({
    ...config,
    configFile: false,
    logLevel: "error",
    // Brotli takes most of a build's time.
    plugins: [...config.plugins.filter(({ name }) => name !== "precompress"), change],
    build: { ...config.build, outDir, reportCompressedSize: false },
  });
}

export async function untilReady(page: Page) {
  await expect(page.locator(".copy-status")).toHaveText("Ready for offline use");
}

export function releaseOf(page: Page) {
  return page.locator("meta[name=release]").getAttribute("content");
}

export function cacheNames(page: Page) {
  return page.evaluate(() => caches.keys());
}

/** One of the things that make a page look for a new release. */
export function comeOnline(page: Page) {
  return page.evaluate(() => void dispatchEvent(new Event("online")));
}

export function storedPaths(page: Page) {
  return page.evaluate(async () => {
    const stored = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(stored)).flat().map(({ url }) => new URL(url).pathname);
  });
}

/** Empties the browser's own cache, which would make up for a file that the copy lacks. */
export async function forgetDownloads(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
  await session.detach();
}

/** Has the page look for a release, and gives the state in which its worker ends. */
export function outcomeOfUpdate(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    return new Promise((resolve) => {
      const follow = () => {
        const worker = registration.installing;
        worker?.addEventListener("statechange", () => resolve(worker.state));
      };
      follow();
      registration.addEventListener("updatefound", follow);
      dispatchEvent(new Event("online"));
    });
  });
}
