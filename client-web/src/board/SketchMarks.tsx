import { useMemo } from "preact/hooks";
import { useLook } from "../look/current";
import type { Influence, Threat, ThreatTag } from "../wire/generated";
import type { Point } from "./grid";
import { square } from "./marks";
import { pickLabel, type Sketch } from "./sketch";
import "./sketch.css";

export const THREAT_SIGNS: Record<Threat, string> = {
  five: "5",
  open_four: "4",
  four_four: "4-4",
  four_three: "4-3",
  three_three: "3-3",
};

interface SketchMarksProps {
  sketch: Sketch;
  stones: readonly (readonly Point[])[];
  /** The transform that puts the origin on a point, with neighbours about 1 apart. */
  onPoint: (at: Point) => string;
}

/** An engine's sketch, on a flat board or a map. On paper no mark is a bare ring or cross, since those are the stones. */
export function SketchMarks({ sketch, stones, onPoint }: SketchMarksProps) {
  const { picks, ghosts, struck, tags, rings, influence } = sketch;
  const paper = useLook().theme === "paper";
  const place = (at: Point) => ({ transform: onPoint(at), "data-point": at });
  const shading = useMemo(
    () => influence && <InfluenceMap influence={influence} stones={stones} onPoint={onPoint} />,
    [influence, stones],
  );
  const sharesPoint = (tag: ThreatTag) =>
    [...picks, ...tags].some((other) => other !== tag && other.at === tag.at);
  return (
    <g class="sketch">
      {shading}
      {struck.map((at) => (
        <g key={at} class="sketch-struck" {...place(at)}>
          <circle r="0.48" />
          <path d={paper ? "M-.38 0H.38" : "M-.2 -.2L.2 .2M.2 -.2L-.2 .2"} />
        </g>
      ))}
      {picks.map((pick, rank) => (
        <g key={pick.at} class="sketch-pick" data-best={rank === 0} {...place(pick.at)}>
          <circle r="0.44" />
          <Writing text={pickLabel(pick)} />
        </g>
      ))}
      {rings.map((at) => (
        <circle
          key={at}
          class="sketch-ring"
          r="0.52"
          stroke-dasharray={paper ? ".14 .13" : undefined}
          {...place(at)}
        />
      ))}
      {tags.map((tag) => (
        <g key={`${tag.at} ${tag.side}`} class="sketch-tag" data-side={tag.side} {...place(tag.at)}>
          <g
            transform={
              sharesPoint(tag) ? `translate(0 ${tag.side === 0 ? -0.4 : 0.4}) scale(.76)` : undefined
            }
          >
            <rect x="-.37" y="-.23" width=".74" height=".46" rx=".12" />
            <Writing text={THREAT_SIGNS[tag.threat]} most={38} />
          </g>
        </g>
      ))}
      {ghosts.map(({ at, side, number }) => (
        <g key={at} class="sketch-ghost" data-side={side} {...place(at)}>
          <circle r="0.42" />
          <Writing text={String(number)} />
        </g>
      ))}
    </g>
  );
}

/** A square that grows with its owner's hold on the point. */
function InfluenceMap({
  influence,
  stones,
  onPoint,
}: Omit<SketchMarksProps, "sketch"> & { influence: Influence }) {
  const taken = new Set(stones.flat());
  return (
    <g class="sketch-influence">
      {influence.owner.map(
        (side, at) =>
          side !== null &&
          !taken.has(at) && (
            <rect
              key={at}
              data-point={at}
              data-side={side}
              {...square(0.16 + 0.5 * (influence.strength[at] ?? 0), 0.06)}
              transform={onPoint(at)}
            />
          ),
      )}
    </g>
  );
}

/** Browsers round very small font sizes, so it is set large and scaled down. */
function Writing({ text, most = 50 }: { text: string; most?: number }) {
  return (
    <text transform="scale(0.01)" font-size={Math.min(most, [50, 44, 32][text.length - 1] ?? 25)}>
      {text}
    </text>
  );
}
