import { useLayoutEffect } from "preact/hooks";

/** Tells the style sheets what the page holds, as `html[data-NAME]`. A `:has()` above a board would slow every move. */
export function useRootMark(name: string, value: string | false = ""): void {
  useLayoutEffect(() => {
    if (value === false) return;
    const root = document.documentElement;
    root.setAttribute(`data-${name}`, value);
    return () => root.removeAttribute(`data-${name}`);
  }, [name, value]);
}
