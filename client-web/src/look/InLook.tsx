import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { LookContext } from "./current";
import { encodeLook, type Look } from "./look";
import { paletteOf } from "./palette";

/** Draws the boards and stone icons inside it in a look. Words stay in the page's. */
export function InLook({ look, children }: { look: Look; children: ComponentChildren }) {
  // An equal look in a new object draws nothing afresh.
  const [kept, palette] = useMemo(() => [look, paletteOf(look)] as const, [encodeLook(look)]);
  return (
    <span style={{ display: "contents", ...palette }}>
      <LookContext.Provider value={kept}>{children}</LookContext.Provider>
    </span>
  );
}
