/** Copies the text of an element. If the browser refuses, the text is left selected, to be copied by hand. */
export async function copyText(element: HTMLElement): Promise<boolean> {
  // Plain http has no navigator.clipboard.
  if (navigator.clipboard) {
    try {
      await navigator.clipboard.writeText(element.textContent ?? "");
      return true;
    } catch {
      // An embedded browser may deny the permission and still allow the older way.
    }
  }
  getSelection()?.selectAllChildren(element);
  const copied = document.execCommand("copy");
  if (copied) getSelection()?.removeAllRanges();
  return copied;
}
