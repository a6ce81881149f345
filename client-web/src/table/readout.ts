/** What a glance at the table tells, in words for a screen reader. */

import type { Point } from "../board/grid";
import { pointName } from "../board/pointNames";
import { gridIn } from "../board/surface";
import { describeTerrain } from "../board/terrainWords";
import { describeLayer, EMPTY_LAYER } from "../go/layer";
import { t } from "../i18n/language";
import { describeClock, describeDuration } from "../setup/describe";
import { SECOND } from "../ui/durations";
import type { Table } from "./table";
import { periodsLeft, readingAt } from "./time";

/** Every stone of the position that is shown, row by row, and whatever else is on the board. */
export function boardReadout({ lookback, size, view }: Pick<Table, "lookback" | "size" | "view">): string {
  const { stones = [], last = null, layer = EMPTY_LAYER } = lookback.position.peek() ?? {};
  const { board, common } = t();
  const describe = (at: Point) => [pointName(at, size), ...describeLayer(layer, at)].join(" ");
  const inOrder = (points: Point[]) =>
    points
      .toSorted((one, other) => one - other)
      .map(describe)
      .join(", ");
  const grid = gridIn(view.game.setup.board);
  return [
    ...stones.map((points, side) => `${common.side(side)}: ${inOrder(points) || board.noStones}.`),
    ...(layer.wasteland.length > 0 ? [`${inOrder(layer.wasteland.map(({ at }) => at))}.`] : []),
    ...(grid ? describeTerrain(grid) : []),
    ...(last === null ? [] : [board.latest(pointName(last, size))]),
  ].join(" ");
}

export function clocksReadout({ session, view: { game } }: Pick<Table, "session" | "view">): string {
  const timing = session.timing.peek();
  const sides = game.seats.flatMap((seat, side) => {
    const reading = timing && readingAt(timing, game.clock, seat, performance.now());
    if (!reading) return [];
    const time = describeDuration(Math.ceil(reading.ms / SECOND) * SECOND);
    const periods = game.clock.kind === "byoyomi" ? ` ${t().clocks.periods(periodsLeft(reading))}.` : "";
    return `${t().common.side(side)}: ${time}.${periods}`;
  });
  return sides.join(" ") || describeClock(game.clock);
}
