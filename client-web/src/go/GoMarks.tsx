import { ownerOf, type Point } from "../board/grid";
import { square } from "../board/marks";
import { DELEGATE_COLOURS, type GoLayer } from "./layer";
import "./go.css";

interface GoMarksProps {
  layer: GoLayer;
  stones: readonly (readonly Point[])[];
  labels: Iterable<[Point, string]>;
  /** The transform that puts the origin on a point, with neighbours about 1 apart. */
  onPoint: (at: Point) => string;
}

const SCORCH =
  "M.47 0L.33 .15L.35 .36L.13 .35L0 .48L-.15 .34L-.36 .34L-.34 .13L-.48 0L-.33 -.14L-.33 -.35L-.12 -.34L0 -.47L.14 -.33L.36 -.34L.34 -.13Z";

/** Go's layer, on a flat board or a map. */
export function GoMarks({ layer, stones, labels, onPoint }: GoMarksProps) {
  return (
    <g class="go-marks">
      {layer.wasteland.map(({ at }) => (
        <path key={at} class="go-waste" data-point={at} d={SCORCH} transform={onPoint(at)} />
      ))}
      {layer.dead.map((at) => (
        <circle key={at} class="go-dead" data-point={at} r="0.5" transform={onPoint(at)} />
      ))}
      {layer.territory.map((points, side) => (
        <g key={side} class="go-territory" data-side={side}>
          {points.map((at) => (
            <rect key={at} {...square(0.36, 0.06)} transform={onPoint(at)} />
          ))}
        </g>
      ))}
      {layer.delegates.map((at) => (
        <g key={at} data-point={at} transform={onPoint(at)}>
          <Gem side={ownerOf(stones, at)} />
        </g>
      ))}
      {layer.betrayed.map((at) => (
        <circle key={at} class="go-betrayed" r="0.56" transform={onPoint(at)} />
      ))}
      {[...labels].map(([at, text]) => (
        <text
          key={at}
          class="go-label"
          transform={`${onPoint(at)} scale(0.01)`}
          font-size={text.length > 2 ? 36 : 52}
        >
          {text}
        </text>
      ))}
    </g>
  );
}

export function Gem({ side }: { side: number }) {
  return (
    <g class="go-gem">
      <path d="M0 -.54L.44 0L0 .54L-.44 0Z" fill={DELEGATE_COLOURS[side]} />
      <path d="M0 -.54V0H-.44Z" />
    </g>
  );
}
