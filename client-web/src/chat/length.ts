/** The server counts code points, where a string's `length` counts an emoji twice. */
export function lengthOf(text: string): number {
  return [...text.trim()].length;
}
