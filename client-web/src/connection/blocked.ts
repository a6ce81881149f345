/** Tells a server that is out of reach from one that only its sockets cannot reach. */

import { computed, signal } from "@preact/signals";
import type { Refusal } from "../wire/generated";

/** One alone may be a server that came back between the socket and the question. */
const ENOUGH_SIGNS = 2;
const PROBE_MS = 5_000;

/** Sockets in a row that failed to open, although their address answered a plain request. */
const signs = signal(0);
let openings = 0;

export const socketsBlocked = computed(() => signs.value >= ENOUGH_SIGNS);

export function socketOpened(): void {
  openings++;
  signs.value = 0;
}

export async function socketFailed(url: string): Promise<void> {
  const before = openings;
  let answers = false;
  try {
    const response = await fetch(url.replace(/^ws/, "http"), { signal: AbortSignal.timeout(PROBE_MS) });
    // That is what a socket's route says to a request with no upgrade.
    answers = ((await response.json()) as Partial<Refusal>).code === "bad_message";
  } catch {
    // No answer, or a proxy's own.
  }
  if (openings === before) signs.value = answers ? signs.peek() + 1 : 0;
}
