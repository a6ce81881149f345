import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import type { Analysis } from "./analysis";

/** A touchpad sends many small turns, where a mouse's notch is one large one. */
const PIXELS_A_STEP = 40;

/** The wheel steps through the line over the board, unless the page has somewhere to scroll. */
export function useWheel(board: RefObject<HTMLElement | null>, analysis: Analysis): void {
  useEffect(() => {
    let turned = 0;
    function onWheel(event: WheelEvent): void {
      const { scrollHeight, clientHeight } = document.documentElement;
      if (event.ctrlKey || scrollHeight > clientHeight + 1 || Math.abs(event.deltaX) > Math.abs(event.deltaY))
        return;
      event.preventDefault();
      turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * PIXELS_A_STEP;
      if (Math.abs(turned) < PIXELS_A_STEP) return;
      analysis.step(turned < 0 ? -1 : 1);
      turned = 0;
    }
    const element = board.current;
    element?.addEventListener("wheel", onWheel, { passive: false });
    return () => element?.removeEventListener("wheel", onWheel);
  }, [board, analysis]);
}
