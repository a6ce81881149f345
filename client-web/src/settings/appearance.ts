import { effect, signal } from "@preact/signals";
import { preferences } from "./preferences";

/** Keeps the root element's theme and motion attributes, which the style sheets read, up to date. */
export function followAppearance(): void {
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
