/** A browser counts a mouse's clicks, but not every browser counts taps. These say what a double tap is. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;

const CONTROLS = "button, a, label, summary, [role=application]";

interface Press {
  down: PointerEvent;
  control: Element | null;
  meaning: string;
}

/**
 * Drops the second half of a double press when what lies under it is no longer what the first half pressed.
 * A control whose meaning changes while its words stay the same says so in `data-meaning`.
 */
export function guardDoublePresses(): void {
  let latest: Press | null = null;
  let previous: Press | null = null;
  let doubled = false;

  function begin(down: PointerEvent): void {
    const control = controlOf(down);
    previous = latest;
    latest = { down, control, meaning: meaningOf(control) };
    doubled = previous !== null && isDoubleTap(previous.down, down);
  }

  function count({ detail }: MouseEvent): void {
    if (latest?.down.pointerType === "mouse") doubled = detail > 1;
  }

  function judge(event: MouseEvent): void {
    const byKey = event.type === "click" && event.detail === 0;
    if (!doubled || !previous || byKey) return;
    const control = controlOf(event);
    if (control === previous.control && meaningOf(control) === previous.meaning) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", begin, true);
  addEventListener("mousedown", count, true);
  addEventListener("pointerup", judge, true);
  addEventListener("click", judge, true);
}

function isDoubleTap(first: PointerEvent, second: PointerEvent): boolean {
  return (
    second.pointerType !== "mouse" &&
    second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PIXELS
  );
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function meaningOf(control: Element | null): string {
  if (!control) return "";
  const state = ["aria-label", "aria-pressed", "data-meaning"].map((name) => control.getAttribute(name));
  return JSON.stringify([control.textContent, control.querySelector("input")?.checked, ...state]);
}
