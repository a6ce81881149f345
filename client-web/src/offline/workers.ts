/** Finding this site's service workers, and talking to them. */

import { siteUrl } from "../shell/router";
import { type Errand, type Report, within } from "./protocol";

interface TrustedTypes {
  createPolicy(
    name: string,
    rules: { createScriptURL(url: string): string },
  ): { createScriptURL(url: string): string };
}

/** Missing on plain http, and in some private windows. */
export const workers: ServiceWorkerContainer | undefined = navigator.locks && navigator.serviceWorker;

/** The one policy that the site's Content-Security-Policy allows. It gives only the build's own scripts. */
const rules = {
  createScriptURL(path: string): string {
    const { href } = siteUrl(path);
    if (path === "sw.js" || href.startsWith(`${siteUrl("")}assets/`) || import.meta.env.DEV) return href;
    throw new TypeError(href);
  },
};
const policy = (window as { trustedTypes?: TrustedTypes }).trustedTypes?.createPolicy("worker", rules);

/** The address of a worker's script, as the browser wants it. */
export function trustedScript(path: string): string {
  return (policy ?? rules).createScriptURL(path);
}

/** Undefined if the browser refuses, or the worker cannot be fetched. */
export async function register(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    return await workers?.register(trustedScript("sw.js"));
  } catch {
    return undefined;
  }
}

/** Not that of another site, under whose path this one stands. */
export async function registered(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await workers?.getRegistration().catch(() => undefined);
  return found?.scope === siteUrl("").href ? found : undefined;
}

/** Undefined if no answer comes in time. */
export function ask(worker: ServiceWorker, errand: Errand, ms: number): Promise<Report | undefined> {
  const { port1, port2 } = new MessageChannel();
  const answer = new Promise<Report>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(errand, [port2]);
  });
  return within(ms, answer).finally(() => port1.close());
}

/** Resolves once a waiting worker serves the site. */
export function takeOver(worker: ServiceWorker): Promise<true> {
  worker.postMessage("take-over" satisfies Errand);
  return new Promise((resolve) => {
    worker.addEventListener("statechange", () => worker.state === "activated" && resolve(true));
  });
}
