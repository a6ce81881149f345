import { boardReadout } from "../board/readout";
import { isWithin, type KeyAction, type KeyPress, usePageKeys } from "../board/usePageKeys";
import { announce } from "../ui/announcer";
import type { ViewerAim } from "./aim";
import type { Analysis } from "./analysis";
import type { Autoplay } from "./autoplay";
import { clocksReadout } from "./clocks";
import { layerOf } from "./goLayer";
import { toggleNumbers } from "./settings";

/** A key that a page adds to the viewer's. */
export interface PageShortcut {
  /** A small letter, or a sign. */
  key: string;
  does: string;
  /** Whether a digit straight after it makes a typed point of the two. */
  yields?: boolean;
  run(): void;
}

interface KeyTargets {
  analysis: Analysis;
  aim: ViewerAim;
  autoplay: Autoplay;
  shortcuts: readonly PageShortcut[];
  /** While only the board is shown: the way back. */
  leaveBare: (() => void) | undefined;
  /** Gets the start of a typed point. */
  startTyping(text: string): void;
  showHelp(): void;
}

/** The keys that work anywhere in the viewer, except in a field or a dialog. */
export function useKeys(targets: KeyTargets): void {
  usePageKeys(targets.startTyping, (press) => actionFor(press, targets));
}

/** The keys that go through the moves, or tell of the one shown. */
export function readingFor({ event, key }: KeyPress, analysis: Analysis): KeyAction | null {
  if (key.startsWith("Arrow") && isWithin(event, "input[type=radio]")) return null;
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
    case "b":
      return { yields: () => tellBoard(analysis) };
    case "t":
      return { yields: () => announce(clocksReadout(analysis.scene.peek())) };
    default:
      return null;
  }
}

function tellBoard({ header, scene }: Analysis): void {
  const shown = scene.peek();
  announce(boardReadout(header.game.board, { ...shown, layer: layerOf(shown, false) }));
}

function actionFor(press: KeyPress, targets: KeyTargets): KeyAction | null {
  const { event, key, byPointer } = press;
  const { analysis, aim, autoplay, leaveBare } = targets;
  if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey ? () => analysis.undo() : null;
  switch (key) {
    case " ":
      if (byPointer && isWithin(event, ".viewer-panel > :not(.remarks) button"))
        return () => autoplay.toggle();
      return isWithin(event, "a, button, summary, input:not([type=range]), .remarks")
        ? null
        : () => autoplay.toggle();
    case "Escape":
      return leaveBare && !aim.selection.peek() ? leaveBare : () => aim.hold(null);
    // A Mac's key named "delete" is Backspace.
    case "Backspace":
    case "Delete":
      return () => analysis.delete();
    case "#":
      return toggleNumbers;
    case "c":
      return leaveBare ? null : () => analysis.commenting.begin();
    case "m":
      return leaveBare ? null : () => aim.toggleMarking();
    case "p":
      return () => analysis.promote();
    case "?":
      return targets.showHelp;
    default: {
      const shortcut = targets.shortcuts.find((shortcut) => shortcut.key === key);
      return (
        readingFor(press, analysis) ?? (shortcut?.yields ? { yields: shortcut.run } : shortcut?.run) ?? null
      );
    }
  }
}
