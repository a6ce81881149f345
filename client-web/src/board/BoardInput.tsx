import type { ComponentChildren, Ref } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n/language";
import { useLook } from "../look/current";
import { centreOf, nearestPoint, type Point, pointAt, spotOf } from "./grid";

/** A press that wanders further than this is a drag, which never plays. */
export const DRAG_PIXELS = 12;

export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface BoardInputProps {
  size: number;
  element?: Ref<HTMLDivElement>;
  /** What the keys do, where they do not play. */
  keys?: string;
  /** The keyboard's point, while it is shown. */
  cursor: Point | null;
  /** Where the keyboard's cursor first appears. */
  start: Point | null;
  pointing: boolean;
  /** Changes whenever a press on the same point would do something else. */
  meaning?: string;
  onCursor: (at: Point | null) => void;
  onHover: (at: Point | null) => void;
  onPress: (at: Point, byTouch: boolean) => void;
  /** Returns false to leave the key to the page. */
  onEnter: (at: Point) => boolean;
  children: ComponentChildren;
}

/** Reads the mouse, fingers and keys over a labelled board, as points. */
export function BoardInput(props: BoardInputProps) {
  const { size, element, cursor, start, pointing, onCursor, onHover, onPress, onEnter, children } = props;
  const { keys = t().board.keys } = props;
  const edgeLabels = useLook().coordinates === "edge";
  const press = useRef<{ x: number; y: number; at: Point | null } | null>(null);

  function pointOf(event: PointerEvent & { currentTarget: Element }): Point | null {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    return nearestPoint((event.clientX - left) / width, (event.clientY - top) / height, size, edgeLabels);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      event.preventDefault();
      const from = cursor ?? start ?? centreOf(size);
      const { x, y } = spotOf(from, size);
      onCursor(pointAt({ x: x + arrow[0], y: y + arrow[1] }, size) ?? from);
    } else if ((event.key === "Enter" || event.key === " ") && cursor !== null) {
      if (event.repeat || onEnter(cursor)) event.preventDefault();
    }
  }

  return (
    <div
      ref={element}
      class="board-input"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the arrow keys, so it takes focus.
      tabIndex={0}
      aria-label={t().board.name(size)}
      aria-description={keys}
      data-pointing={pointing}
      data-meaning={props.meaning}
      onFocus={() => onCursor(cursor ?? start ?? centreOf(size))}
      onBlur={() => onCursor(null)}
      onKeyDown={onKeyDown}
      onMouseDown={focusPage}
      // Or the browser would act the tap out again as a mouse, before it shows the stone.
      onTouchEnd={(event) => event.cancelable && focusPage(event)}
      onPointerDown={(event) => {
        const single = event.isPrimary && event.button === 0;
        press.current = single ? { x: event.clientX, y: event.clientY, at: pointOf(event) } : null;
      }}
      onPointerMove={(event) => {
        const from = press.current;
        if (from && Math.hypot(event.clientX - from.x, event.clientY - from.y) > DRAG_PIXELS)
          press.current = null;
        if (event.pointerType !== "touch") onHover(pointOf(event));
      }}
      onPointerUp={(event) => {
        const at = press.current?.at ?? null;
        press.current = null;
        if (at !== null) onPress(at, event.pointerType !== "mouse");
      }}
      onPointerLeave={() => {
        press.current = null;
        onHover(null);
      }}
    >
      {children}
    </div>
  );
}

/** There Enter is Done, and the arrows step through the moves. */
function focusPage(press: Event): void {
  press.preventDefault();
  const { activeElement } = document;
  if (activeElement instanceof HTMLElement && !activeElement.closest(".pair-picker")) activeElement.blur();
}
