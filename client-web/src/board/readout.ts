import { describeLayer, EMPTY_LAYER, type GoLayer } from "../go/layer";
import { t } from "../i18n/language";
import type { Point } from "./grid";
import { pointName } from "./pointNames";
import { type AnyBoard, gridIn, sizeOf } from "./surface";
import { describeTerrain } from "./terrainWords";

interface Shown {
  stones: readonly (readonly Point[])[];
  last: Point | null;
  layer?: GoLayer | undefined;
}

/** For a screen reader: every stone of a position, row by row, and whatever else is on the board. */
export function boardReadout(surface: AnyBoard, position: Shown | undefined): string {
  const { stones = [], last = null, layer = EMPTY_LAYER } = position ?? {};
  const size = sizeOf(surface);
  const { board, common } = t();
  const describe = (at: Point) => [pointName(at, size), ...describeLayer(layer, at)].join(" ");
  const inOrder = (points: readonly Point[]) =>
    points
      .toSorted((one, other) => one - other)
      .map(describe)
      .join(", ");
  const grid = gridIn(surface);
  return [
    ...stones.map((points, side) => `${common.side(side)}: ${inOrder(points) || board.noStones}.`),
    ...(layer.wasteland.length > 0 ? [`${inOrder(layer.wasteland.map(({ at }) => at))}.`] : []),
    ...(grid ? describeTerrain(grid) : []),
    ...(last === null ? [] : [board.latest(pointName(last, size))]),
  ].join(" ");
}
