/** The server's rate of chat, for saying it: this many lines at once, then one in each such time. */
export const CHAT_BURST = 6;
export const CHAT_REFILL_SECONDS = 2;

/** The server counts code points, where a string's `length` counts an emoji twice. */
export function lengthOf(text: string): number {
  return [...text.trim()].length;
}
