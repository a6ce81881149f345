import { StoneIcon } from "../board/Stone";
import { percentOf, turnName } from "../engine/words";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import type { LapseKind } from "../wire/generated";
import { ChanceGraph } from "./ChanceGraph";
import type { Counsel } from "./counsel";
import { Reason } from "./Reason";
import "./review.css";

const SIGNS: Record<LapseKind, string> = { missed_win: "#?", blunder: "??", mistake: "?" };

/** A whole game: how the chances went, and the turns that gave them away. */
export function Review({ counsel: { reviewer, place, preview } }: { counsel: Counsel }) {
  const reviewed = reviewer.reviewed.value;
  if (!reviewed) return null;
  const { positions, lapses, read, state } = reviewed;
  const { size } = place.analysis.grid;
  const at = reviewer.at.value;
  const text = t().engine.review;
  const start = () => void reviewer.start();
  const isKnown = reviewed.chances.some((chance) => chance !== null);
  return (
    <>
      <h2>{text.chanceOf(t().common.side(0))}</h2>
      <ChanceGraph
        reviewed={reviewed}
        position={at.position}
        onShow={(position) => reviewer.show(position)}
      />
      {state === "running" ? (
        <div class="advice-row">
          <progress max={positions.length} value={read} aria-label={text.progress(read, positions.length)} />
          <Button class="small" onPress={() => reviewer.cancel()}>
            {t().common.cancel}
          </Button>
        </div>
      ) : state !== "finished" && state !== "cancelled" ? (
        <Reason reason={state} onRetry={start} />
      ) : (
        <div class="advice-row">
          <p role="status">
            {state === "cancelled"
              ? text.progress(read, positions.length)
              : !isKnown
                ? text.unreadable
                : lapses.length === 0
                  ? text.clean
                  : text.found(lapses.length)}
          </p>
          <Button class="small" onPress={start}>
            {reviewer.isOfAnotherLine.value ? text.thisLine : text.again}
          </Button>
        </div>
      )}
      <ol class="lapses">
        {lapses.map(({ position, side, kind, better, before, after }) => {
          const { number = 0, played = [] } = positions[position] ?? {};
          const isShown = at.exactly && at.position === position;
          return (
            <li key={position}>
              <button
                type="button"
                data-kind={kind}
                aria-current={isShown}
                onClick={() => {
                  reviewer.show(position);
                  preview.value = isShown && !preview.peek() ? () => better.line : null;
                  // On a phone the list is far under the board.
                  document.querySelector(".viewer [role=application]")?.scrollIntoView({ block: "nearest" });
                }}
              >
                <StoneIcon side={side} />
                <span class="visually-hidden">{t().common.side(side)}</span>
                <b>
                  {number + 1}. {turnName(played, size)} <i aria-hidden="true">{SIGNS[kind]}</i>
                </b>
                <i>{text.kinds[kind]}</i>
                <span class="quiet">
                  {better.score.kind === "win"
                    ? text.won(turnName(better.turn, size), better.score.moves)
                    : text.better(turnName(better.turn, size))}
                </span>
                <small class="quiet">
                  {percentOf(before)} → {percentOf(after)}%
                </small>
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}
