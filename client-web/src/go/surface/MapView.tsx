import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ARROWS, DRAG_PIXELS } from "../../board/BoardInput";
import { ChartBoard, placesOf } from "../../board/ChartBoard";
import type { Point } from "../../board/grid";
import { SketchMarks } from "../../board/SketchMarks";
import type { Chart } from "../../wire/generated";
import { Gem, GoMarks } from "../GoMarks";
import { neighbourTowards, type ViewProps } from "./drawing";
import { ZoomButtons, zoomOfKey } from "./ZoomButtons";

/** Neighbours that are further apart than so many cells lie on two sides of a cut. */
const LONGEST_LINK = 2.6;

/** A surface laid flat, which needs no WebGL. */
export function MapView({
  chart,
  surface,
  drawing,
  aiming,
  bare,
  keys,
  onCursor,
  onPress,
}: ViewProps & { chart: Chart }) {
  const places = useMemo(() => placesOf(chart), [chart]);
  const placeOf = (at: Point) => places[at] ?? { x: 0, y: 0 };
  const onPoint = (at: Point) => `translate(${placeOf(at).x} ${placeOf(at).y})`;
  const [zoom, setZoom] = useState(1);
  const zoomBy = (factor: number) =>
    setZoom(Math.min(Math.max(1, zoom * factor), chart.width / chart.spacing / 5));
  const scroller = useRef<HTMLDivElement>(null);
  const pressed = useRef({ x: 0, y: 0 });
  const { ghost, selected, cursor } = aiming;
  const watched = cursor ?? selected ?? drawing.last;
  const links = useMemo(() => {
    const link = (from: Point, to: Point) => {
      const [one, other] = [placeOf(from), placeOf(to)];
      return to > from && Math.hypot(one.x - other.x, one.y - other.y) < LONGEST_LINK
        ? `M${one.x} ${one.y}L${other.x} ${other.y}`
        : "";
    };
    return surface.neighbours.flatMap((others, from) => others.map((to) => link(from, to))).join("");
  }, [places, surface]);

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || watched === null) return;
    const [{ x, y }, cell] = [placeOf(watched), (box.scrollWidth * chart.spacing) / chart.width];
    const inView = (at: number, from: number, length: number) =>
      at > from + cell && at < from + length - cell ? from : at - length / 2;
    box.scrollTo(
      inView(x * cell, box.scrollLeft, box.clientWidth),
      inView(y * cell, box.scrollTop, box.clientHeight),
    );
  }, [watched, zoom]);

  keys.current = ({ key }) => {
    const [arrow, factor] = [ARROWS[key], zoomOfKey(key)];
    if (cursor === null && (arrow || key === "Enter" || key === " "))
      onCursor(drawing.last ?? places.length >> 1);
    else if (arrow && cursor !== null)
      onCursor(neighbourTowards(cursor, surface.neighbours[cursor] ?? [], arrow, placeOf));
    else if (factor) zoomBy(factor);
    else return false;
    return true;
  };

  function press({ clientX, clientY }: PointerEvent): void {
    const toChart = scroller.current?.querySelector("svg")?.getScreenCTM()?.inverse();
    if (Math.hypot(clientX - pressed.current.x, clientY - pressed.current.y) > DRAG_PIXELS) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toChart);
    const distances = places.map((place) => Math.hypot(place.x - x, place.y - y));
    const least = Math.min(...distances);
    onPress(least < 1 ? distances.indexOf(least) : null);
  }

  // Where the map is cut, its lines do not show who is next to whom.
  const beside = surface.neighbours[cursor ?? selected ?? -1] ?? [];
  return (
    <>
      <div ref={scroller} class="surface-map">
        <div
          style={{ width: `${100 * zoom}%` }}
          onPointerDown={({ clientX: x, clientY: y }) => {
            pressed.current = { x, y };
          }}
          onPointerUp={press}
        >
          <ChartBoard chart={chart} stones={drawing.stones} last={drawing.last} links={links}>
            <GoMarks
              layer={drawing.layer}
              stones={drawing.stones}
              labels={drawing.labels}
              onPoint={onPoint}
            />
            <SketchMarks sketch={drawing.sketch} stones={drawing.stones} onPoint={onPoint} />
            {beside.map((at) => (
              <circle key={at} class="map-ring" data-ring="beside" r="0.3" transform={onPoint(at)} />
            ))}
            {ghost && (
              <g class="map-ghost" transform={onPoint(ghost.at)}>
                <circle class="chart-stones" data-side={ghost.side} r="0.44" />
                {ghost.delegate && <Gem side={ghost.side} />}
              </g>
            )}
            {[...new Set([selected, cursor])].map(
              (at) => at !== null && <circle key={at} class="map-ring" r="0.56" transform={onPoint(at)} />,
            )}
          </ChartBoard>
        </div>
      </div>
      {!bare && <ZoomButtons onZoom={zoomBy} />}
    </>
  );
}
