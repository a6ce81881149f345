import { t } from "../i18n/language";
import { describeDuration } from "../setup/describe";
import { SECOND } from "../ui/durations";
import type { Scene, Side } from "../wire/generated";

/** What a side's clock showed after its latest step. A branch, which nobody timed, keeps the last reading. */
export function clockOf({ line, index }: Scene, side: Side): number | undefined {
  return line.findLast(
    ({ step, clock_ms }, depth) =>
      depth <= index && clock_ms !== undefined && "side" in step && step.side === side,
  )?.clock_ms;
}

/** The same for every side, in words for a screen reader. */
export function clocksReadout(scene: Scene): string {
  const sides = scene.stones.flatMap((_, side) => {
    const ms = clockOf(scene, side);
    return ms === undefined
      ? []
      : `${t().common.side(side)}: ${describeDuration(Math.ceil(ms / SECOND) * SECOND)}.`;
  });
  return sides.join(" ") || t().viewer.noClocks;
}
