import { effect, signal } from "@preact/signals";
import { followLook } from "../look/current";
import { preferences } from "./preferences";

/** Keeps the root element's theme, motion and board colours, which the style sheets read, up to date. */
export function followAppearance(): void {
  followLook();
  const query = matchMedia("(prefers-reduced-motion: reduce)");
  const reducedMotion = signal(query.matches);
  query.addEventListener("change", () => {
    reducedMotion.value = query.matches;
  });
  effect(() => {
    const { theme, animation } = preferences.current.value;
    document.documentElement.dataset.theme = theme;
    document.documentElement.dataset.motion = animation && !reducedMotion.value ? "on" : "off";
  });
}
