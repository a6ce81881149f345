import type { ComponentChildren } from "preact";
import type { Point } from "../board/grid";
import type { PageShortcut } from "../viewer/useKeys";

/** What going live adds to the page. */
export interface LiveSlots {
  /** Beside the title. */
  button?: ComponentChildren;
  /** A row of the panel. */
  controls?: ComponentChildren;
  /** The first card beside the board. */
  about?: ComponentChildren;
  banners?: ComponentChildren;
  marks?: ((pointed: Point | null) => ComponentChildren) | undefined;
  /** Beside the board, when only that is shown. */
  bare?: ComponentChildren;
  dialogs?: ComponentChildren;
  shortcuts?: readonly PageShortcut[];
}
