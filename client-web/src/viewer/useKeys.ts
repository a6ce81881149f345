import { useLayoutEffect } from "preact/hooks";
import type { ViewerAim } from "./aim";
import type { Analysis } from "./analysis";
import type { Autoplay } from "./autoplay";
import { toggleNumbers } from "./settings";

export interface KeyTargets {
  analysis: Analysis;
  aim: ViewerAim;
  autoplay: Autoplay;
  /** Gets the first character of a typed point. */
  startTyping(text: string): void;
  showHelp(): void;
}

/** The keys that work anywhere in the viewer, except in a field or a dialog. */
export function useKeys(targets: KeyTargets): void {
  useLayoutEffect(() => {
    // `:focus-visible` cannot tell, since the key that is pressed turns it on.
    let byPointer = false;
    function onPointerDown(): void {
      byPointer = true;
    }
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key === "Tab") byPointer = false;
      if (
        event.defaultPrevented ||
        event.altKey ||
        isWithin(event, "dialog, [role=menu], select, textarea, input[type=text]")
      )
        return;
      const action = actionFor(event, targets, byPointer);
      if (!action) return;
      event.preventDefault();
      // A held key runs through the moves, but must not delete one after another.
      if (!event.repeat || event.key.startsWith("Arrow")) action();
    }
    addEventListener("keydown", onKeyDown);
    addEventListener("pointerdown", onPointerDown);
    return () => {
      removeEventListener("keydown", onKeyDown);
      removeEventListener("pointerdown", onPointerDown);
    };
  }, [targets]);
}

/** `byPointer` says that a click put the focus where it is, and not Tab. */
function actionFor(event: KeyboardEvent, targets: KeyTargets, byPointer: boolean): (() => void) | null {
  const { analysis, aim, autoplay } = targets;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey ? () => analysis.undo() : null;
  if (key.startsWith("Arrow") && isWithin(event, "input[type=radio]")) return null;
  if (/^[/1-9]$/.test(key)) return () => targets.startTyping(key === "/" ? "" : key);
  switch (key) {
    case "ArrowLeft":
      return () => analysis.step(-1);
    case "ArrowRight":
      return () => analysis.step(1);
    case "ArrowUp":
    case "ArrowDown":
      return isWithin(event, ".remarks, .viewer-about")
        ? null
        : () => analysis.switchBranch(key === "ArrowUp" ? -1 : 1);
    case "Home":
      return () => analysis.goAlong(0);
    case "End":
      return () => analysis.goAlong(Number.POSITIVE_INFINITY);
    case " ":
      if (byPointer && isWithin(event, ".viewer-panel > :not(.remarks) button"))
        return () => autoplay.toggle();
      return isWithin(event, "a, button, summary, input:not([type=range]), .remarks")
        ? null
        : () => autoplay.toggle();
    case "Escape":
      return () => aim.hold(null);
    case "Delete":
      return () => analysis.delete();
    case "#":
      return toggleNumbers;
    case "c":
      return () => analysis.commenting.begin();
    case "m":
      return () => aim.toggleMarking();
    case "p":
      return () => analysis.promote();
    case "?":
      return targets.showHelp;
    default:
      return null;
  }
}

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
