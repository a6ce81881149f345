import { useLayoutEffect, useState } from "preact/hooks";

/** In a column of its own, under the moves, or in a sheet that opens over them. */
export type ChatPlace = "column" | "under" | "sheet";

/** Each leaves the board as large as it is with no chat. */
const WIDE = "(min-aspect-ratio: 19 / 10) and (width >= 82rem) and (height >= 32rem)";
const TALL = "(min-aspect-ratio: 6 / 5) and (width >= 66rem) and (height >= 50rem)";

export interface ChatSpace {
  place: ChatPlace;
  shown: boolean;
  setOpen: (open: boolean) => void;
}

/** Where the window has room for the chat, and whether it can be seen. */
export function useChatSpace(): ChatSpace {
  const [place, setPlace] = useState(placeNow);
  const [open, setOpen] = useState(false);
  const shown = open || place !== "sheet";
  useLayoutEffect(() => {
    const follow = () => setPlace(placeNow());
    addEventListener("resize", follow);
    return () => removeEventListener("resize", follow);
  }, []);
  return { place, shown, setOpen };
}

function placeNow(): ChatPlace {
  if (matchMedia(WIDE).matches) return "column";
  return matchMedia(TALL).matches ? "under" : "sheet";
}
