/** Does nothing on a page with no table. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>(".table [role=application]")?.focus();
}
