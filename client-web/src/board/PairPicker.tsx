import { X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { type Pair, type Point, spotOf } from "./grid";
import { pointsName } from "./pointNames";

interface PairPickerProps {
  at: Point;
  pairs: [Point, Point][];
  size: number;
  onConsider: (pair: Pair) => void;
  onEnd: (pair: [Point, Point] | null, byKeyboard: boolean) => void;
}

/** Asks which pair goes, for a stone that lies in several. It keeps to the far half of the board. */
export function PairPicker({ at, pairs, size, onConsider, onEnd }: PairPickerProps) {
  const picker = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => picker.current?.querySelector("button")?.focus(), []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") onEnd(null, true);
    if (event.repeat) event.preventDefault();
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    const buttons = [...(picker.current?.querySelectorAll("button") ?? [])];
    const by = event.key === "ArrowLeft" || event.key === "ArrowUp" ? -1 : 1;
    buttons.at((buttons.findIndex((button) => button.matches(":focus")) + by) % buttons.length)?.focus();
  }

  return (
    <div
      ref={picker}
      class="pair-picker board-popover card"
      role="dialog"
      aria-label={t().board.whichPair}
      data-edge={spotOf(at, size).y < size / 2 ? "bottom" : "top"}
      onKeyDown={onKeyDown}
    >
      <strong>{t().board.whichPair}</strong>
      {pairs.map((pair) => (
        <button
          key={pair.join()}
          type="button"
          class="button"
          onFocus={() => onConsider(pair)}
          onPointerEnter={() => onConsider(pair)}
          onClick={(event) => onEnd(pair, event.detail === 0)}
        >
          <Direction pair={pair} size={size} />
          {pointsName(pair, size)}
        </button>
      ))}
      <Button
        class="plain"
        icon={X}
        label={t().common.cancel}
        onPress={(event) => onEnd(null, event.detail === 0)}
      />
    </div>
  );
}

/** Two dots that lie as the pair does. */
function Direction({ pair, size }: { pair: Pair; size: number }) {
  const [from, to] = [spotOf(pair[0], size), spotOf(pair[1], size)];
  const [x, y] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  return (
    <svg class="lucide" viewBox="-2 -2 4 4" fill="currentColor" aria-hidden="true">
      <circle cx={-x} cy={-y} r="0.9" />
      <circle cx={x} cy={y} r="0.9" />
    </svg>
  );
}
