import { StoneIcon } from "../board/Stone";
import { t } from "../i18n/language";
import type { Analysis } from "../viewer/analysis";
import { isMove } from "../viewer/turns";
import { stepName } from "../viewer/words";

/** The point last called, large enough to be read in a video. */
export function LastCalled({ analysis }: { analysis: Analysis }) {
  const { line, index } = analysis.scene.value;
  const last = line.findLast(({ step }, depth) => depth <= index && isMove(step));
  if (!last || !("side" in last.step)) return null;
  return (
    <p class="last-called">
      <span class="quiet">{t().viewer.numbered(last.number)}</span>
      <b>
        <StoneIcon side={last.step.side} />
        {stepName(last, analysis.grid.size)}
      </b>
    </p>
  );
}
