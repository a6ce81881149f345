import { useEffect, useMemo, useState } from "preact/hooks";
import type { View } from "../wire/generated";

/** Time for the player who took the last seat to connect as its holder, on a slow network. */
const ARRIVAL_MS = 2_000;

/** The view, in which nobody is away for the first moment of a game that was waited for. */
export function useArrivals(view: View): View {
  const { started } = view.game;
  const [arriving, setArriving] = useState(!started);
  useEffect(() => {
    if (!started) return;
    const timer = setTimeout(() => setArriving(false), ARRIVAL_MS);
    return () => clearTimeout(timer);
  }, [started]);
  return useMemo(() => {
    if (!started || !arriving) return view;
    return { ...view, seats: view.seats.map((seat) => ({ ...seat, online: true })) };
  }, [view, started, arriving]);
}
