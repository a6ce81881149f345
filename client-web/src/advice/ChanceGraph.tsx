import { percentOf } from "../engine/words";
import { t } from "../i18n/language";
import type { Reviewed } from "./reviewer";

interface ChanceGraphProps {
  reviewed: Reviewed;
  /** The one shown, or -1. */
  position: number;
  onShow: (position: number) => void;
}

/** Black's chance through a game. A slider lies over it, for pointers, keys and screen readers alike. */
export function ChanceGraph({
  reviewed: { chances, lapses, positions },
  position,
  onShow,
}: ChanceGraphProps) {
  const last = Math.max(1, chances.length - 1);
  const text = t().engine.review;
  const spot = (at: number) => `${at} ${100 * (1 - (chances[at] ?? 0.5))}`;
  const known = chances.flatMap((chance, at) => (chance === null ? [] : at));
  const [from = 0, to = 0] = [known[0], known.at(-1)];
  const curve = known.map((at) => `L${spot(at)}`).join("");
  const chance = chances[position] ?? null;
  const lapse = lapses.find((lapse) => lapse.position === position);
  const spoken = [
    t().viewer.numbered(positions[position]?.number ?? 0),
    chance === null ? [] : `${t().common.side(0)}: ${t().engine.toWin(percentOf(chance))}`,
    lapse ? text.next(text.kinds[lapse.kind]) : [],
  ].flat();
  return (
    <div class="chance-graph">
      <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
        <path data-side="1" d={`M${from} 0${curve}V0H${to}Z`} />
        <path data-side="0" d={`M${from} 100${curve}V100H${to}Z`} />
        <path class="chance-even" d={`M0 50H${last}`} />
        {position >= 0 && <path class="chance-cursor" d={`M${position} 0V100`} />}
        {lapses.map(({ position, kind }) => (
          <g key={position} class="chance-lapse" data-kind={kind}>
            <path d={`M${spot(position)}h0`} />
            <path d={`M${spot(position)}h0`} />
          </g>
        ))}
      </svg>
      <input
        type="range"
        min={0}
        max={last}
        value={Math.max(0, position)}
        aria-label={text.chanceOf(t().common.side(0))}
        aria-valuetext={spoken.join(", ")}
        title={spoken.join(", ")}
        onInput={(event) => onShow(event.currentTarget.valueAsNumber)}
        // The page would step through the record, where a turn can be several steps.
        onKeyDown={(event) => /^(Arrow|Home|End)/.test(event.key) && event.stopPropagation()}
      />
    </div>
  );
}
