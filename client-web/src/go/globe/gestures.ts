import { DRAG_PIXELS } from "../../board/BoardInput";
import type { Spot } from "../../board/grid";

/** Places and distances are in shares of the element. */
export interface Gestures {
  drag(across: number, down: number): void;
  zoom(factor: number, at: Spot): void;
  press(at: Spot): void;
  hover(at: Spot | null): void;
}

/** Tells drags, pinches and presses apart. What has been a drag or a pinch never becomes a press. Returns the way to stop. */
export function watchGestures(
  element: HTMLElement,
  gestures: Gestures,
  { wheel }: { wheel: boolean },
): () => void {
  const fingers = new Map<number, Spot>();
  let start: Spot | null = null;
  const stop = new AbortController();
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ) => element.addEventListener(name, listener, { signal: stop.signal, passive: false });
  function placeOf({ clientX, clientY }: MouseEvent): Spot {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  }
  const apart = (one: Spot, other: Spot) => Math.hypot(one.x - other.x, one.y - other.y);

  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    start = fingers.size === 0 ? placeOf(event) : null;
    fingers.set(event.pointerId, placeOf(event));
  });
  on("pointermove", (event) => {
    const [from, to] = [fingers.get(event.pointerId), placeOf(event)];
    if (!from) return gestures.hover(event.pointerType === "touch" ? null : to);
    const slack = event.pointerType === "mouse" ? DRAG_PIXELS / 3 : DRAG_PIXELS;
    if (start && apart(start, to) * element.clientWidth <= slack) return;
    start = null;
    fingers.set(event.pointerId, to);
    gestures.hover(null);
    const other = [...fingers.values()].find((finger) => finger !== to);
    if (other)
      gestures.zoom(apart(to, other) / (apart(from, other) || 1), {
        x: (to.x + other.x) / 2,
        y: (to.y + other.y) / 2,
      });
    gestures.drag((to.x - from.x) / fingers.size, (to.y - from.y) / fingers.size);
  });
  on("pointerup", (event) => {
    if (fingers.delete(event.pointerId) && start) gestures.press(start);
    start = null;
  });
  on("pointercancel", (event) => {
    fingers.delete(event.pointerId);
    start = null;
  });
  on("pointerleave", () => gestures.hover(null));
  on("wheel", (event) => {
    if (!wheel) return;
    event.preventDefault();
    event.stopPropagation();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
    gestures.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), placeOf(event));
  });
  return () => stop.abort();
}
