import { useEffect } from "preact/hooks";
import plainIcon from "./icon.svg?no-inline";
import turnIcon from "./icon-turn.svg";
import { SITE_NAME } from "./site";

let screen = { title: "", calls: false };
let interruption: string | null = null;

/** Sets the tab's title and icon. A tab that `calls` waits for its player. */
export function useTab(title: string, calls = false): void {
  useEffect(() => {
    screen = { title, calls };
    show();
  }, [title, calls]);
}

/** Calls the player with news from elsewhere, over whatever the screen has set. */
export function useTabCall(text: string | null): void {
  useEffect(() => {
    if (text === null) return;
    interruption = text;
    show();
    return () => {
      interruption = null;
      show();
    };
  }, [text]);
}

function show(): void {
  const { title, calls } = interruption === null ? screen : { title: interruption, calls: true };
  document.title = `${calls ? "● " : ""}${title} · ${SITE_NAME}`;
  const link = document.querySelector<HTMLLinkElement>("link[rel=icon]");
  const icon = calls ? turnIcon : plainIcon;
  if (link && link.href !== icon) link.href = icon;
}
