import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Chart } from "../wire/generated";
import type { Point, Spot } from "./grid";
import { ringPath } from "./symbols";
import "./board.css";
import "./stones.css";

/** For a board whose points are not known here. */
const BLANK: Chart = { width: 24, height: 12, spacing: 1, oval: true, places: "" };

interface ChartBoardProps {
  chart: Chart | null | undefined;
  stones: readonly (readonly Point[])[];
  last?: Point | null | undefined;
  /** A path of the lines between neighbours. */
  links?: string;
  description?: string | undefined;
  /** Marks, with neighbours about 1 apart. */
  children?: ComponentChildren;
}

export function placesOf({ places, spacing }: Chart): Spot[] {
  const read = (from: number) =>
    Number((Number.parseInt(places.slice(from, from + 3), 16) / spacing).toFixed(2));
  return Array.from({ length: places.length / 6 }, (_, at) => ({ x: read(6 * at), y: read(6 * at + 3) }));
}

/** A flat map of a board that is not square, with one path for each side's pieces. */
export function ChartBoard({ chart: given, stones, last, links, description, children }: ChartBoardProps) {
  const chart = given ?? BLANK;
  const places = useMemo(() => placesOf(chart), [chart.places]);
  const [width, height] = [chart.width / chart.spacing, chart.height / chart.spacing];
  const rings = (spots: readonly (Spot | undefined)[], radius: number) =>
    spots.map((spot) => (spot ? `M${spot.x} ${spot.y}${ringPath(radius)}` : "")).join("");
  const dots = useMemo(() => rings(places, 0.09), [places]);
  const corners = chart.oval ? { rx: width / 2, ry: height / 2 } : { rx: 0.3 };
  return (
    <div class="board chart" style={{ "--aspect": width / height }} aria-hidden={description === undefined}>
      <svg viewBox={`-.2 -.2 ${width + 0.4} ${height + 0.4}`} role="img" aria-label={description}>
        <rect class="chart-ground" width={width} height={height} {...corners} />
        <path class="chart-links" d={links} />
        <path class="board-star" d={dots} />
        {stones.map((points, side) => (
          <path
            key={side}
            class="chart-stones"
            data-side={side}
            d={rings(
              points.map((at) => places[at]),
              0.44,
            )}
          />
        ))}
        <path class="chart-last" d={rings([places[last ?? -1]], 0.16)} />
        {children}
      </svg>
    </div>
  );
}
