import { signal } from "@preact/signals";

/** Whether the visitor is playing a person in the room behind the page that is open. */
export const playingBehind = signal(false);
