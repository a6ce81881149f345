import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import type { Point } from "./grid";
import { edgeName, parsePoints } from "./pointNames";
import { NUMBERED } from "./surface";

interface PointEntryProps {
  size: number;
  /** How many points there are, on a board that is not square. */
  count?: number;
  start: string;
  /** What its button says, where a point is not played. */
  action?: string | undefined;
  /** Gets the point that the text names so far. */
  onAim?: (at: Point | null) => void;
  /** With null, the player gave up. */
  onEnd: (points: [Point] | [Point, Point] | null) => void;
  /** The focus has gone elsewhere. */
  onLeave: () => void;
}

/** A field for a point, or for the two points of a pair. */
export function PointEntry({
  size,
  count = size * size,
  start,
  action,
  onAim,
  onEnd,
  onLeave,
}: PointEntryProps) {
  const [text, setText] = useState(start);
  const [wrong, setWrong] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const errorId = useId();
  function read(typed: string) {
    const points = parsePoints(typed, size);
    return points?.every((at) => at < count) ? points : null;
  }
  useLayoutEffect(() => input.current?.focus(), []);
  useLayoutEffect(() => {
    onAim?.(read(text)?.at(-1) ?? null);
    return () => onAim?.(null);
  }, [text, size]);

  return (
    <form
      class="point-entry board-popover card"
      data-edge="top"
      onSubmit={(event) => {
        event.preventDefault();
        const points = read(input.current?.value ?? "");
        if (points) onEnd(points);
        else setWrong(true);
      }}
      onKeyDown={(event) => event.key === "Escape" && onEnd(null)}
      // Safari gives a pressed button no focus, so the field keeps it.
      onMouseDown={(event) => event.target !== input.current && event.preventDefault()}
      onFocusOut={({ currentTarget, relatedTarget }) => {
        if (!(relatedTarget instanceof Node && currentTarget.contains(relatedTarget))) onLeave();
      }}
    >
      <input
        ref={input}
        class="input"
        type="text"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        aria-label={t().board.typePoint}
        aria-invalid={wrong}
        aria-describedby={wrong ? errorId : undefined}
        placeholder={size === NUMBERED ? `1–${count}` : t().board.typeExample}
        value={text}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setWrong(false);
        }}
      />
      <Button class="primary">{action ?? t().board.play}</Button>
      {wrong && (
        <p id={errorId} class="small" role="alert">
          {size === NUMBERED
            ? t().go.view.noSuchPoint(count)
            : t().board.noSuchPoint(edgeName(size - 1, size), count)}
        </p>
      )}
    </form>
  );
}
