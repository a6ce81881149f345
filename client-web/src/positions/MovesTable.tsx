import { useState } from "preact/hooks";
import { StoneIcon } from "../board/Stone";
import { currentLanguage, t } from "../i18n/language";
import { Button } from "../ui/Button";
import { letterOf } from "../viewer/branches";
import type { NextMove, PositionReport } from "../wire/generated";
import { LEADING_MOVES, nameOf } from "./nextMoves";
import { ResultBar } from "./ResultBar";
import "./moves.css";

interface MovesTableProps {
  report: PositionReport;
  size: number;
  onPlay: (move: NextMove) => void;
  onPoint: (move: NextMove | null) => void;
}

/** What was played next, how often, and how it scored. */
export function MovesTable({ report: { moves, tally }, size, onPlay, onPoint }: MovesTableProps) {
  const [unfolded, setUnfolded] = useState(false);
  const words = t().positions;
  const count = new Intl.NumberFormat(currentLanguage());
  const share = (games: number) =>
    games * 100 < tally.games ? "<1%" : `${Math.round((100 * games) / tally.games)}%`;
  return (
    <div class="next-moves card">
      <table aria-label={words.next}>
        <thead>
          <tr>
            <th scope="col">{words.columns.move}</th>
            <th scope="col">{words.columns.games}</th>
            <th scope="col">{words.columns.results}</th>
          </tr>
        </thead>
        <tbody onPointerLeave={() => onPoint(null)}>
          {(unfolded ? moves : moves.slice(0, LEADING_MOVES)).map((move, rank) => (
            // A row is kept by its rank, so the focus stays in the table as a line is followed.
            <tr key={rank} onPointerMove={(event) => event.pointerType === "mouse" && onPoint(move)}>
              <th scope="row">
                <button
                  type="button"
                  onClick={() => onPlay(move)}
                  onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && onPoint(move)}
                  onBlur={() => onPoint(null)}
                >
                  <span class="next-letter" aria-hidden="true">
                    {rank < LEADING_MOVES && move.type === "place" && letterOf(rank)}
                  </span>
                  <StoneIcon side={move.side} />
                  <span class="visually-hidden">
                    {t().common.side(move.side)} {move.type === "remove" && words.removes}{" "}
                  </span>
                  {nameOf(move, size)}
                </button>
              </th>
              <td>
                {count.format(move.tally.games)}
                <span class="next-share quiet"> {share(move.tally.games)}</span>
              </td>
              <td>
                <ResultBar tally={move.tally} />
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{words.total}</th>
            <td>
              {count.format(tally.games)}
              <span class="next-share" />
            </td>
            <td>
              <ResultBar tally={tally} />
            </td>
          </tr>
        </tfoot>
      </table>
      {moves.length === 0 && <p class="quiet small">{words.ended}</p>}
      {moves.length > LEADING_MOVES && (
        <Button class="plain" onPress={() => setUnfolded(!unfolded)}>
          {unfolded ? words.fewer : words.all(moves.length)}
        </Button>
      )}
    </div>
  );
}
