import { useLayoutEffect, useRef } from "preact/hooks";
import { StoneIcon } from "../board/Stone";
import { t } from "../i18n/language";
import { useKept } from "../ui/useKept";
import type { Analysis } from "./analysis";
import { isMove } from "./turns";
import { stepName } from "./words";
import "./moveStrip.css";

/** The strip holds this many steps on either side of the one shown. */
const WINDOW_STEPS = 40;

/** For a phone, where the move list is out of sight: the line in one row. Keys and screen readers use the list. */
export function MoveStrip({ analysis }: { analysis: Analysis }) {
  const strip = useRef<HTMLDivElement>(null);
  const { line, index } = analysis.scene.value;
  const shown = analysis.stop.value.id;
  const keep = useKept([analysis, t()]);

  useLayoutEffect(() => {
    const box = strip.current;
    const button = box?.querySelector<HTMLElement>("[data-shown=true]");
    if (!box || !button) return;
    const centre = () => {
      box.scrollLeft = button.offsetLeft - (box.clientWidth - button.offsetWidth) / 2;
    };
    // It is also called at once, before the next frame is drawn.
    const resizes = new ResizeObserver(centre);
    resizes.observe(box);
    return () => resizes.disconnect();
  }, [shown]);

  return (
    <div ref={strip} class="move-strip" aria-hidden="true" tabIndex={-1}>
      {line.slice(Math.max(index - WINDOW_STEPS, 0), index + WINDOW_STEPS + 1).map((stop) =>
        keep(stop.id, JSON.stringify([stop.step, stop.number, stop.id === shown]), () => (
          <button
            key={stop.id}
            type="button"
            tabIndex={-1}
            data-shown={stop.id === shown}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => analysis.go(stop.id)}
          >
            {isMove(stop.step) && <small>{stop.number}</small>}
            {isMove(stop.step) && "side" in stop.step && <StoneIcon side={stop.step.side} />}
            {stop.step.type === "remove" && "×"}
            {stepName(stop, analysis.grid.size)}
          </button>
        )),
      )}
    </div>
  );
}
