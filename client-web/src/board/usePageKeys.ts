import { useLayoutEffect, useRef } from "preact/hooks";

export interface KeyPress {
  event: KeyboardEvent;
  /** A letter is small. */
  key: string;
  /** Whether a click put the focus where it is, and not Tab. */
  byPointer: boolean;
}

/** What a key does. A letter that `yields` does nothing if it turns out to be a point's column. */
export type KeyAction = (() => void) | { yields: () => void };

/** Where keys have a meaning of their own. */
const FIELDS =
  "dialog, [role=menu], .point-entry, select, textarea, input:not([type=range], [type=radio], [type=checkbox])";

/** How long a letter waits for the digit that makes a point of it. */
const COLUMN_MS = 2_000;
/** How long one that yields does so before it acts. */
const YIELD_MS = 400;

/**
 * Listens to the keys of a page with a board. A digit or a slash starts a typed point, and `actionFor` is asked about the rest.
 * A letter that did nothing joins the digit just after it, so that `h8` is never taken for the spiral's 8.
 */
export function usePageKeys(
  startTyping: (text: string) => void,
  actionFor: (press: KeyPress) => KeyAction | null,
): void {
  const latest = useRef({ startTyping, actionFor });
  latest.current = { startTyping, actionFor };
  useLayoutEffect(() => {
    // `:focus-visible` cannot tell, since the key that is pressed turns it on.
    let byPointer = false;
    let idleLetter: KeyboardEvent | null = null;
    let yielding: { timer: ReturnType<typeof setTimeout>; act(): void } | null = null;
    function stopYielding(acts: boolean): void {
      const waited = yielding;
      yielding = null;
      clearTimeout(waited?.timer);
      if (acts) waited?.act();
    }
    function onPointerDown(): void {
      stopYielding(true);
      byPointer = true;
      idleLetter = null;
    }
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key === "Tab") byPointer = false;
      if (event.key === "Shift") return;
      const column =
        idleLetter && event.timeStamp - idleLetter.timeStamp < COLUMN_MS ? keyOf(idleLetter) : "";
      idleLetter = null;
      stopYielding(!/^\d$/.test(event.key));
      if (event.defaultPrevented || event.altKey || isWithin(event, FIELDS)) return;
      const key = keyOf(event);
      const plain = !event.ctrlKey && !event.metaKey;
      const action =
        plain && /^[/\d]$/.test(key)
          ? () => latest.current.startTyping(key === "/" ? "" : column + key)
          : latest.current.actionFor({ event, key, byPointer });
      if (!action) {
        if (plain && /^[a-z]$/.test(key)) idleLetter = event;
        return;
      }
      event.preventDefault();
      if (typeof action === "object") {
        idleLetter = event;
        if (!event.repeat)
          yielding = { timer: setTimeout(() => stopYielding(true), YIELD_MS), act: action.yields };
        return;
      }
      // A held key runs through the moves, but must not delete one after another.
      if (!event.repeat || key.startsWith("Arrow")) action();
    }
    addEventListener("keydown", onKeyDown);
    addEventListener("pointerdown", onPointerDown);
    return () => {
      stopYielding(false);
      removeEventListener("keydown", onKeyDown);
      removeEventListener("pointerdown", onPointerDown);
    };
  }, []);
}

/** A letter of another script counts as the Latin one on its key. */
function keyOf({ key, code }: KeyboardEvent): string {
  const latin = /^(?!\p{Script=Latin})\p{L}$/u.test(key) ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
  return key.length === 1 ? (latin ?? key).toLowerCase() : key;
}

export function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
