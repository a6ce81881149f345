import { useLayoutEffect } from "preact/hooks";

/** The control that keys last led to. A text field, which a mouse's user enters too, counts once Enter is pressed in it. */
let reached: Element | null = null;

// From the start, since a screen replaces the control that led to it.
addEventListener("focusin", ({ target }) => {
  reached =
    target instanceof Element && target.matches(":focus-visible:not(input, textarea)") ? target : null;
});
addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target instanceof HTMLInputElement) reached = target;
});
addEventListener("pointerdown", () => {
  reached = null;
});

/** Calls `refocus` after any change that has taken a keyboard user's control off the page. */
export function useFocusRescue(refocus: () => void): void {
  useLayoutEffect(() => {
    if (reached?.isConnected === false && document.activeElement === document.body) refocus();
  });
}
