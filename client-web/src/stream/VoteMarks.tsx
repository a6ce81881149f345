import type { Point } from "../board/grid";
import { onPoint, square } from "../board/marks";
import type { VoteTally } from "../wire/generated";
import "./votes.css";

/** The height of two to five characters, in hundredths of a cell. */
const TEXT_SIZES = [50, 38, 29, 24];

interface VoteMarksProps {
  tally: VoteTally;
  size: number;
  /** The viewer's own choice. */
  own?: Point | null;
}

/** Each point's votes, on the board. The leaders are filled in. The plus tells a count from a spiral number. */
export function VoteMarks({ tally: { points }, size, own = null }: VoteMarksProps) {
  const most = points[0]?.[1];
  return (
    <g class="vote-marks">
      {points.map(([at, votes]) => {
        const text = votes < 1000 ? `+${votes}` : `+${Math.floor(votes / 1000)}k`;
        return (
          <g
            key={at}
            class="vote-mark"
            data-point={at}
            data-leads={votes === most}
            transform={onPoint(at, size)}
          >
            <rect {...square(0.88, 0.16)} />
            <text transform="scale(0.01)" font-size={TEXT_SIZES[text.length - 2]}>
              {text}
            </text>
          </g>
        );
      })}
      {own !== null && (
        <g class="vote-own" data-point={own} transform={onPoint(own, size)}>
          <rect {...square(1.14, 0.28)} />
        </g>
      )}
    </g>
  );
}
