/** The panel follows a tap one frame after the board, so that a slow phone has only the stone to draw. */

import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { afterPaint } from "../ui/afterPaint";
import type { TableSession } from "./session";

export function useTrailing<Value>(source: ReadonlySignal<Value>): Value {
  const [value, setValue] = useState(source.peek());
  useLayoutEffect(() => source.subscribe(() => afterPaint(() => setValue(source.peek()))), [source]);
  return value;
}

/** Whether no action waits for its answer. The answer itself shows at once. */
export function useIdle({ pending }: TableSession): boolean {
  return useTrailing(pending) === null || pending.value === null;
}
