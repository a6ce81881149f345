import { effect, type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Sketch } from "../board/sketch";
import { Crew } from "../engine/crew";
import { engineSettings } from "../engine/settings";
import { t } from "../i18n/language";
import type { Analysis } from "../viewer/analysis";
import type { PageShortcut } from "../viewer/useKeys";
import type { LiveAdvice } from "../wire/generated";
import { AdvicePanel, Detail, toggleAnalysis } from "./AdvicePanel";
import { takeReviewWish } from "./arrival";
import { Counsel } from "./counsel";

/** Where `layout.css` gives the viewer a third column. */
const WIDE = "(min-aspect-ratio: 3 / 2) and (width >= 75rem) and (height >= 37.5rem)";

/** What the engine adds to a page with a viewer. */
export interface AdviceSlots {
  panel?: ComponentChildren;
  /** The first card beside the board. */
  about?: ComponentChildren;
  sketch?: ReadonlySignal<Sketch | undefined>;
  shortcuts: readonly PageShortcut[];
  /** For the audience of a live board. It is the same signal for every record. */
  shared: ReadonlySignal<LiveAdvice | null>;
}

/** "withheld" is for a game that people are playing, "bare" for the board alone, and "idle" while no viewer is shown. */
export type AdviceMode = "offered" | "withheld" | "bare" | "idle";

/** Nothing is fetched, and no worker started, until the engine is asked something. */
export function useAdvice(analysis: Analysis, mode: AdviceMode): AdviceSlots {
  const crew = useMemo(() => new Crew(), []);
  const latestMode = useSignal(mode);
  const shows = useComputed(
    () =>
      latestMode.value === "offered" ||
      (latestMode.value === "bare" && engineSettings.current.value.onStream),
  );
  const counsel = useMemo(() => new Counsel(analysis, crew, shows), [analysis]);
  const shared = useSignal<LiveAdvice | null>(null);
  const wide = useMedia(WIDE);
  const runs = mode === "offered" || mode === "bare";
  useLayoutEffect(() => {
    latestMode.value = mode;
  }, [mode]);
  useLayoutEffect(() => {
    if (!runs) return;
    const stop = counsel.run();
    if (takeReviewWish()) counsel.toggle("review");
    const stopSharing = effect(() => {
      shared.value = counsel.advice.value;
    });
    return () => {
      stopSharing();
      stop();
      shared.value = null;
    };
  }, [counsel, runs]);
  useEffect(() => () => crew.close(), [crew]);

  const text = t().engine;
  if (!runs) {
    const panel = <p class="advice-withheld quiet">{mode === "withheld" && text.withheld}</p>;
    return { panel, shortcuts: [], shared };
  }
  const analyse = { key: "a", does: text.analyseHint, yields: true, run: toggleAnalysis };
  const move = { key: "e", does: text.moveHint, yields: true, run: () => counsel.adviser.move() };
  const isSeen = mode === "offered" || engineSettings.current.value.onStream;
  return {
    panel: <AdvicePanel counsel={counsel}>{!wide && <Detail counsel={counsel} />}</AdvicePanel>,
    about: wide && mode === "offered" && <Detail counsel={counsel} card />,
    sketch: counsel.sketch,
    shortcuts: isSeen ? [analyse, move] : [move],
    shared,
  };
}

function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(matchMedia(query).matches);
  useLayoutEffect(() => {
    const media = matchMedia(query);
    const follow = () => setMatches(media.matches);
    media.addEventListener("change", follow);
    return () => media.removeEventListener("change", follow);
  }, [query]);
  return matches;
}
