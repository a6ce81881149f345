/** Whose look is in force: the visitor's own, or one that a page has borrowed. */

import { computed, effect, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { stored } from "../storage/stored";
import { type BoardTheme, type Colours, coloursOf, decodeLook, encodeLook, type Look, lookOf } from "./look";
import { pageLook } from "./pageLook";
import { paletteOf } from "./palette";

export { pageLook };

/** Each theme keeps its own colours, so trying the other one loses nothing. */
type Choices = Omit<Look, "colours"> & Record<BoardTheme, Colours>;

const choices = stored<Choices>("look", (fields) => {
  const { theme, symbols, coordinates } = lookOf(fields);
  const [stone, paper] = [coloursOf("stone", fields.stone), coloursOf("paper", fields.paper)];
  return { theme, symbols, coordinates, stone, paper };
});

export const ownLook = computed(() => ownLookIn(choices.current.value.theme));

/** Another's look, while the page is in it. */
export const borrowedLook = signal<Look | null>(null);

export const LookContext = createContext<Look | null>(null);

/** The visitor's look as it would be in a theme. */
export function ownLookIn(theme: BoardTheme): Look {
  const { symbols, coordinates, [theme]: colours } = choices.current.value;
  return { theme, symbols, coordinates, colours };
}

export function changeLook({ colours, ...changes }: Partial<Look>): void {
  choices.update({ ...changes, ...(colours && { [changes.theme ?? ownLook.peek().theme]: colours }) });
}

export function toggleCoordinates(): void {
  changeLook({ coordinates: ownLook.peek().coordinates === "edge" ? "spiral" : "edge" });
}

/** The look that a component draws in. */
export function useLook(): Look {
  return useContext(LookContext) ?? pageLook.value;
}

/** Puts the whole page, words too, in a look while the component is mounted. Null leaves the visitor's own. */
export function usePageLook(look: Look | null): void {
  const code = look && encodeLook(look);
  useLayoutEffect(() => {
    if (code === null) return;
    const lent = decodeLook(code);
    borrowedLook.value = lent;
    return () => {
      if (borrowedLook.peek() === lent) borrowedLook.value = null;
    };
  }, [code]);
}

/** Keeps `pageLook`, and the colours that the style sheets read from the root element, up to date. */
export function followLook(): void {
  effect(() => {
    const look = borrowedLook.value ?? ownLook.value;
    pageLook.value = look;
    for (const [name, colour] of Object.entries(paletteOf(look)))
      document.documentElement.style.setProperty(name, colour);
  });
}
