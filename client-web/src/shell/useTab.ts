import { useEffect } from "preact/hooks";
import plainIcon from "./icon.svg?no-inline";
import turnIcon from "./icon-turn.svg";

/** Sets the tab's title and icon. A tab that `calls` waits for its player. */
export function useTab(title: string, calls = false): void {
  useEffect(() => {
    document.title = `${calls ? "● " : ""}${title} · Tengen`;
    const link = document.querySelector<HTMLLinkElement>("link[rel=icon]");
    const icon = calls ? turnIcon : plainIcon;
    if (link && link.href !== icon) link.href = icon;
  }, [title, calls]);
}
