/** Whether the site can be installed as an app in this browser, and how. */

import { computed, signal } from "@preact/signals";
import { stored } from "../storage/stored";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** By the browser's own prompt, or by hand: from iOS's Share sheet, or from the browser's menu. */
export type InstallWay = "prompt" | "share" | "menu";

const prompt = signal<InstallPrompt | null>(null);

export const installHint = stored("install", (fields) => ({ dismissed: fields.dismissed === true }));

export const installWay = computed((): InstallWay | null => {
  if (!isSecureContext || matchMedia("(display-mode: standalone)").matches) return null;
  if (prompt.value) return "prompt";
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Macintosh.
  if (/iPhone|iPad|Macintosh/.test(userAgent) && maxTouchPoints > 0) return "share";
  // A browser that has a prompt and does not offer it has the app already, or will not install it.
  return /Android.*Firefox/.test(userAgent) ? "menu" : null;
});

/** A prompt can be shown once. The browser gives another if it is turned down. */
export function promptToInstall(): void {
  prompt.peek()?.prompt().catch(console.warn);
  prompt.value = null;
}

addEventListener("beforeinstallprompt", (event) => {
  // Else the browser puts its own bar over the page, in the middle of a game too.
  event.preventDefault();
  prompt.value = event as InstallPrompt;
});

addEventListener("appinstalled", () => {
  prompt.value = null;
});
