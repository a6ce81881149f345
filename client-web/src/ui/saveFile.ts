/** Long enough for a browser that asks where to save before it reads the file. */
const KEEP_MS = 60_000;

/** Hands a file that was made in the page to the browser's downloads. */
export function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
