import type { Point } from "../board/grid";
import { pointName } from "../board/pointNames";
import { t } from "../i18n/language";
import type { VoteTally } from "../wire/generated";
import "./votes.css";

interface VoteBarsProps {
  tally: VoteTally;
  size: number;
  rows?: number;
  own?: Point | null;
  /** Makes each bar a button. */
  press?: { name(point: string): string; run(at: Point): void };
}

/** The leading points of a vote, each with its share. It takes its size from the text around it. */
export function VoteBars({ tally: { points, voters }, size, rows = 3, own, press }: VoteBarsProps) {
  const text = t().stream.vote;
  return (
    <ol class="vote-bars" aria-label={text.leading}>
      {points.slice(0, rows).map(([at, votes]) => {
        const name = pointName(at, size);
        const bar = (
          <>
            <b>{name}</b>
            <span aria-hidden="true">+{votes}</span>
            <span class="visually-hidden">{text.count(votes)}</span>
          </>
        );
        return (
          <li key={at} data-own={at === own} style={{ "--share": `${(100 * votes) / voters}%` }}>
            {press ? (
              <button type="button" title={press.name(name)} onClick={() => press.run(at)}>
                {bar}
              </button>
            ) : (
              <p>{bar}</p>
            )}
          </li>
        );
      })}
    </ol>
  );
}
