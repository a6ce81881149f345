/** The path that opens a saved game on the study board. */
export function boardPath(id: string): string {
  return `board?game=${encodeURIComponent(id)}`;
}
