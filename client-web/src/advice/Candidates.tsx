import { Plus, Square } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { StoneIcon } from "../board/Stone";
import { engineSettings } from "../engine/settings";
import { deedName, percentOf, scoreText, turnName } from "../engine/words";
import { currentLanguage, t } from "../i18n/language";
import { announce } from "../ui/announcer";
import { Button, Spinner } from "../ui/Button";
import type { EngineCandidate, EngineReport } from "../wire/generated";
import type { Outlook } from "./adviser";
import type { Counsel } from "./counsel";
import { Reason } from "./Reason";

/** How the search stands, and its best turns. It keeps its height from one position to the next. */
export function Candidates({ counsel }: { counsel: Counsel }) {
  const { adviser, place, preview } = counsel;
  const outlook = adviser.outlook.value;
  const { suggestions } = engineSettings.current.value;
  /** A finger cannot point, so its first tap on a turn shows the line, and its second plays. */
  const finger = useRef<{ down: boolean; shows?: () => EngineCandidate["line"] | undefined; turn?: string }>({
    down: false,
  });
  const { size } = place.analysis.grid;
  const settled = outlook?.finished ? outlook.report?.candidates[0] : undefined;
  useEffect(
    () => settled && announce(t().engine.suggested(`${turnName(settled.turn, size)}, ${oddsText(settled)}`)),
    [settled],
  );
  if (!outlook) return null;
  const isGo = place.analysis.header.game.rules === "go";
  const { columns } = t().engine;
  const latest = () => adviser.outlook.value?.report?.candidates ?? [];
  const point = (rank: number | null) => {
    preview.value = rank === null ? null : () => latest()[rank]?.line;
  };

  function press(candidate: EngineCandidate): void {
    const turn = JSON.stringify(candidate.turn);
    const { down, shows, turn: tapped } = finger.current;
    finger.current = { down: false };
    if (!down || (tapped === turn && preview.peek() === shows)) {
      place.play(candidate.turn);
      return;
    }
    finger.current.turn = turn;
    finger.current.shows = preview.value = () =>
      latest().find((it) => JSON.stringify(it.turn) === turn)?.line;
  }

  function row(rank: number) {
    const candidate = outlook?.report?.candidates[rank];
    if (!candidate)
      return (
        <tr key={rank}>
          <td colSpan={5} />
        </tr>
      );
    const { turn, score, odds, depth, line } = candidate;
    const rest = line
      .slice(turn.filter(({ type }) => type !== "done").length)
      .map(({ deed }) => deedName(deed, size));
    return (
      <tr
        key={rank}
        data-shown={preview.value?.() === line}
        onPointerMove={({ pointerType }) =>
          pointerType !== "touch" && preview.peek()?.() !== line && point(rank)
        }
        onPointerLeave={({ pointerType }) => pointerType !== "touch" && point(null)}
        onPointerDown={({ pointerType }) => {
          finger.current.down = pointerType === "touch";
        }}
        onClick={() => press(candidate)}
      >
        <th scope="row">
          <button
            type="button"
            onFocus={() => finger.current.down || point(rank)}
            onBlur={() => finger.current.down || point(null)}
          >
            {turnName(turn, size)}
          </button>
        </th>
        <td>{scoreText(score, isGo)}</td>
        <td>{percentOf(odds)}%</td>
        <td>{depth}</td>
        <td class="clipped" title={rest.join(" ")}>
          {rest.join(" ")}
        </td>
      </tr>
    );
  }

  return (
    <div class="candidates" data-finished={outlook.finished}>
      {outlook.reason ? (
        <Reason reason={outlook.reason} onRetry={() => adviser.retry()} />
      ) : (
        <Standing counsel={counsel} outlook={outlook} />
      )}
      <table aria-label={columns.title} aria-hidden={outlook.reason !== null}>
        <thead>
          <tr>
            {[columns.move, columns.score, columns.odds, columns.depth, columns.line].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{Array.from({ length: suggestions }, (_, rank) => row(rank))}</tbody>
      </table>
    </div>
  );
}

function Standing({
  counsel: { adviser },
  outlook: { report, ms, finished },
}: {
  counsel: Counsel;
  outlook: Outlook;
}) {
  const text = t().engine;
  const best = report?.candidates[0];
  const isMoving = adviser.moving.value !== null;
  return (
    <div class="advice-row advice-standing">
      {report && best && !isMoving ? (
        <>
          <StoneIcon side={report.side} />
          <p class="clipped">
            <span class="visually-hidden">{t().common.side(report.side)}: </span>
            <b>{oddsText(best)}</b> <span class="quiet">{effortText(report, finished ? 0 : ms)}</span>
          </p>
        </>
      ) : (
        <>
          <Spinner />
          <p>{text.thinking}</p>
        </>
      )}
      {isMoving ? (
        <Button class="small" onPress={() => adviser.move()}>
          {text.moveNow}
        </Button>
      ) : (
        <Button
          class="plain"
          icon={finished ? Plus : Square}
          label={finished ? text.deeper : text.stop}
          onPress={() => (finished ? adviser.goDeeper() : adviser.stop())}
        />
      )}
    </div>
  );
}

function oddsText({ score, odds }: EngineCandidate): string {
  return score.kind === "estimate" ? t().engine.toWin(percentOf(odds)) : scoreText(score, false);
}

/** With the time that it has taken so far, the speed too. */
function effortText({ depth, nodes }: EngineReport, ms: number): string {
  const { depthOf, speed } = t().engine;
  const perSecond = ((1000 * nodes) / ms).toLocaleString(currentLanguage(), { notation: "compact" });
  return ms > 100 ? `${depthOf(depth)} · ${speed(perSecond)}` : depthOf(depth);
}
