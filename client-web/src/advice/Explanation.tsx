import { ListPlus } from "lucide-preact";
import { pointName, pointsName } from "../board/pointNames";
import { THREAT_SIGNS } from "../board/SketchMarks";
import { StoneIcon } from "../board/Stone";
import { deedName } from "../engine/words";
import { t } from "../i18n/language";
import { pointList } from "../table/wording";
import { Button, Spinner } from "../ui/Button";
import type { ForcedWin, Threat, Explanation as Threats, WinStep } from "../wire/generated";
import type { Counsel } from "./counsel";
import type { Findings } from "./explainer";
import { isNumbered } from "./lines";
import { Reason } from "./Reason";

const THREATS: readonly Threat[] = ["five", "open_four", "four_four", "four_three", "three_three"];
/** Of more dead pieces only the number is told. */
const NAMED_DEAD = 12;

/** In words, all that Explain draws on the board. */
export function Explanation({ counsel }: { counsel: Counsel }) {
  const findings = counsel.explainer.findings.value;
  const { threats, verdict, reason } = findings;
  const { grid, header } = counsel.place.analysis;
  const text = t().engine;
  if (reason) return <Reason reason={reason} onRetry={() => counsel.explainer.retry()} />;
  if (header.game.rules === "go") return <GoFindings findings={findings} counsel={counsel} />;
  return (
    <>
      <h2>{text.threats.title}</h2>
      {threats && <ThreatList threats={threats} size={grid.size} />}
      <h2>{text.forced.title}</h2>
      {!verdict ? (
        <Waiting text={text.forced.looking} />
      ) : verdict.kind === "win" ? (
        <Proof counsel={counsel} win={verdict} />
      ) : (
        <p class="quiet">{text.forced[verdict.kind]}</p>
      )}
    </>
  );
}

function ThreatList({ threats: { tags, must_block }, size }: { threats: Threats; size: number }) {
  const text = t().engine;
  const kinds = THREATS.flatMap((threat) =>
    [0, 1].map((side) => {
      const points = tags.filter((tag) => tag.threat === threat && tag.side === side).map(({ at }) => at);
      return { threat, side, points };
    }),
  ).filter(({ points }) => points.length > 0);
  if (kinds.length + must_block.length === 0) return <p class="quiet">{text.threats.none}</p>;
  return (
    <ul class="threats">
      {kinds.map(({ threat, side, points }) => (
        <li key={`${threat} ${side}`}>
          <b class="threat-sign" data-side={side} aria-hidden="true">
            {THREAT_SIGNS[threat]}
          </b>
          {text.threats.canMake(t().common.side(side), text.threats[threat], pointList(points, size))}
        </li>
      ))}
      {must_block.length > 0 && (
        <li>
          <i class="threat-ring" aria-hidden="true" />
          {text.threats.block(pointList(must_block, size))}
        </li>
      )}
    </ul>
  );
}

/** A step that is pointed at shows the line as far as that. */
function Proof({
  counsel: { place, preview },
  win: { side, by_fours, steps },
}: {
  counsel: Counsel;
  win: ForcedWin;
}) {
  const { size } = place.analysis.grid;
  const text = t().engine.forced;
  const line = steps.map(({ play }) => play);
  const shown = preview.value?.();
  const show = (count: number | null) => {
    preview.value = count === null ? null : () => line.slice(0, count);
  };
  const stones = line.filter((play) => play.side === side && "at" in play.deed).length;
  let number = 0;
  return (
    <>
      <p>{(by_fours ? text.byFours : text.byThreats)(t().common.side(side), stones)}</p>
      <ol class="win-steps" onPointerLeave={({ pointerType }) => pointerType !== "touch" && show(null)}>
        {steps.map((step, index) => (
          <li key={index}>
            <button
              type="button"
              data-shown={shown?.at(-1) === step.play}
              onPointerEnter={({ pointerType }) => pointerType !== "touch" && show(index + 1)}
              onFocus={() => show(index + 1)}
              onClick={() => show(index + 1)}
              onBlur={() => show(null)}
            >
              <small>{isNumbered(step.play.deed) && ++number}</small>
              <StoneIcon side={step.play.side} />
              <span>{stepText(step, size)}</span>
            </button>
          </li>
        ))}
      </ol>
      <Button class="small" icon={ListPlus} onPress={() => place.play(line.map(({ deed }) => deed))}>
        {text.playOut}
      </Button>
    </>
  );
}

function stepText({ play: { side, deed }, does }: WinStep, size: number): string {
  const where = deed.type === "remove" ? pointsName(deed.pair, size) : deedName(deed, size);
  return t().engine.forced.steps[does](t().common.side(side), where);
}

function GoFindings({ findings: { influence, dead }, counsel }: { findings: Findings; counsel: Counsel }) {
  const { scene, grid } = counsel.place.analysis;
  const text = t().engine.go;
  return (
    <>
      <h2>{text.influence}</h2>
      <ul class="threats">
        {influence &&
          scene.value.stones.map((_, side) => (
            <li key={side}>
              <StoneIcon side={side} />
              {text.reach(t().common.side(side), influence.owner.filter((owner) => owner === side).length)}
            </li>
          ))}
      </ul>
      <h2>{text.deadGroups}</h2>
      {!dead ? (
        <Waiting text={t().engine.thinking} />
      ) : dead.length === 0 ? (
        <p class="quiet">{text.noneDead}</p>
      ) : (
        <p>
          {text.someDead(dead.length)}{" "}
          {dead.length <= NAMED_DEAD && dead.map((at) => pointName(at, grid.size)).join(", ")}
        </p>
      )}
    </>
  );
}

function Waiting({ text }: { text: string }) {
  return (
    <p class="quiet advice-wait">
      <Spinner /> {text}
    </p>
  );
}
