/** Reloads into the newest release that can be had. */
export async function reloadAfresh(): Promise<void> {
  location.reload();
}
