import { useSignal } from "@preact/signals";
import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp, Navigation } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ARROWS } from "../../board/BoardInput";
import type { Point, Spot } from "../../board/grid";
import { t } from "../../i18n/language";
import { preferences } from "../../settings/preferences";
import { Button } from "../../ui/Button";
import { neighbourTowards, type ViewProps } from "../surface/drawing";
import { ZoomButtons, zoomOfKey } from "../surface/ZoomButtons";
import { watchGestures } from "./gestures";
import { Globe } from "./globe";
import { landOf, spotAt } from "./land";

const TURNS = [
  ["left", ChevronLeft, -1, 0],
  ["right", ChevronRight, 1, 0],
  ["up", ChevronUp, 0, 1],
  ["down", ChevronDown, 0, -1],
] as const;

/** A surface in three dimensions, and the ways to turn it. */
export function GlobeView(props: ViewProps & { onFailure: () => void }) {
  const { board, surface, paints, drawing, aiming, keys, bare } = props;
  const land = useMemo(() => landOf(board, surface.neighbours), [surface]);
  const holder = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [globe, setGlobe] = useState<Globe | null>(null);
  /** The way to the latest move from the middle of the view, in radians, while it is out of sight. */
  const pointer = useSignal<number | null>(null);
  const farSide = !bare && land?.shape.kind !== "open";
  const news = drawing.layer.marked ?? drawing.layer.betrayed.at(-1) ?? drawing.last;

  useLayoutEffect(() => {
    const canvas = document.createElement("canvas");
    let made: Globe;
    try {
      if (!land) return props.onFailure();
      made = new Globe(canvas, land, paints, farSide);
    } catch {
      return props.onFailure();
    }
    holder.current?.append(canvas);
    const stop = watchGestures(
      canvas,
      {
        drag: (across, down) => made.drag(across, down),
        zoom: (factor, at) => made.zoomBy(factor, made.pointAt(at)),
        press: (at) => latest.current.onPress(made.pointAt(at)),
        hover: (at) => latest.current.onHover?.(at && made.pointAt(at)),
      },
      { wheel: !bare },
    );
    setGlobe(made);
    return () => {
      stop();
      made.close();
      canvas.remove();
    };
  }, [land, paints]);

  useLayoutEffect(() => globe?.show(drawing), [globe, drawing]);
  useLayoutEffect(() => globe?.aim(aiming), [globe, drawing, JSON.stringify(aiming)]);
  useLayoutEffect(() => {
    if (aiming.cursor !== null) globe?.reveal(aiming.cursor);
  }, [globe, aiming.cursor]);
  // A point may have been picked on the map.
  useLayoutEffect(() => (aiming.selected === null ? undefined : globe?.reveal(aiming.selected)), [globe]);
  const previewed = drawing.sketch.ghosts[0]?.at;
  useLayoutEffect(() => (previewed === undefined ? undefined : globe?.reveal(previewed)), [globe, previewed]);
  useLayoutEffect(() => {
    if (!globe) return;
    globe.onRest = () => {
      pointer.value = news === null || globe.shows(news) ? null : angleOf(globe.placeOf(news));
    };
    if (news !== null && (bare || preferences.current.peek().turnToMoves)) globe.reveal(news);
  }, [globe, news]);

  function onKey({ key, shiftKey }: KeyboardEvent): boolean {
    if (!globe) return false;
    const [arrow, factor, { cursor }] = [ARROWS[key], zoomOfKey(key), aiming];
    const around = cursor === null ? [] : (surface.neighbours[cursor] ?? []);
    const height = (point: Point) => (key === "PageUp" ? 1 : -1) * spotAt(globe.land, point).at.y;
    if (arrow && !shiftKey) {
      globe.step(arrow[0], -arrow[1]);
      if (cursor !== null && farSide) props.onCursor(globe.foremost());
    } else if ((arrow || key === "Enter" || key === " ") && cursor === null) {
      props.onCursor(news ?? globe.foremost());
    } else if (arrow && cursor !== null) {
      const level = around.filter((point) => farSide || height(point) === height(cursor));
      props.onCursor(neighbourTowards(cursor, level, arrow, (point) => globe.placeOf(point)));
    } else if ((key === "PageUp" || key === "PageDown") && cursor !== null) {
      props.onCursor(around.reduce((best, point) => (height(point) > height(best) ? point : best), cursor));
    } else if (factor) {
      zoom(factor);
    } else {
      return false;
    }
    return true;
  }
  keys.current = onKey;

  const zoom = (factor: number) => globe?.zoomBy(factor, aiming.selected ?? aiming.cursor ?? drawing.last);
  const text = t().go.view;
  return (
    <>
      <div ref={holder} class="globe" data-kind={land?.shape.kind} />
      {!bare && (
        <>
          {TURNS.map(([way, icon, across, up]) => (
            <Button
              key={way}
              class={`plain surface-turn ${way}`}
              icon={icon}
              label={text.turn[way]}
              onPress={() => globe?.step(across, up)}
            />
          ))}
          <ZoomButtons onZoom={zoom} />
          {farSide && (
            <button
              type="button"
              class="surface-far"
              title={text.farSide}
              aria-label={text.farSide}
              onClick={() => globe?.turnOver()}
            />
          )}
          {pointer.value !== null && news !== null && (
            <div class="surface-pointer" style={{ rotate: `${pointer.value}rad` }}>
              <Button icon={Navigation} label={text.toMove} onPress={() => globe?.reveal(news)} />
            </div>
          )}
        </>
      )}
    </>
  );
}

function angleOf({ x, y }: Spot): number {
  return Math.atan2(y - 0.5, x - 0.5);
}
