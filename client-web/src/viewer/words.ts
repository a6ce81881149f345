/** Steps, positions and marks in words. */

import { verdictWithReason } from "../archive/words";
import { pointName, pointsName } from "../board/pointNames";
import { betrayalText } from "../go/words";
import { t } from "../i18n/language";
import { inSpiral } from "../look/pageLook";
import { pointList } from "../table/wording";
import type { Glimpse, Mark } from "../wire/generated";
import type { Analysis } from "./analysis";
import { isMove } from "./turns";

const ROOT = 0;

/** A step as a move list shows it. */
export function stepName({ id, step, commented }: Glimpse, size: number): string {
  switch (step.type) {
    case "stone":
      return pointName(step.at, size);
    case "remove":
      return pointsName(step.pair, size);
    case "pass":
      return t().actions.kinds.pass;
    case "choose":
      return t().moves.took(t().common.side(step.colour));
    case "delegate":
      return `◆ ${pointName(step.at, size)}`;
    case "treason":
      return `${t().go.treason.step} ${pointList([...new Set(step.betrayals.map(({ at }) => at))], size)}`;
    case "retire":
      return `${t().common.side(step.side)}: ${t().go.out}`;
    case "count":
      return t().go.count.step;
    case "arrange":
      return t().viewer.steps.setUp;
    case "blank":
      return t().viewer.steps[id === ROOT ? "start" : commented ? "note" : "noMove"];
  }
}

/** Such as "12. H8", or "Move 12: 37", since "12. 37" reads as one number. */
export function numberedName(node: Glimpse, size: number): string {
  const name = stepName(node, size);
  if (!isMove(node.step)) return name;
  return inSpiral.value ? `${t().viewer.numbered(node.number)}: ${name}` : `${node.number}. ${name}`;
}

export function stepSentence(node: Glimpse, size: number): string {
  const { step } = node;
  const { moves, common, players } = t();
  switch (step.type) {
    case "stone": {
      const side = common.side(step.side);
      const taken = step.taken?.length ? ` ${moves.removed(side, pointList(step.taken, size))}` : "";
      return `${node.number}. ${moves.placed(side, pointName(step.at, size))}${taken}`;
    }
    case "remove":
      return moves.removed(common.side(step.side), pointsName(step.pair, size));
    case "pass":
      return `${node.number}. ${moves.passed(common.side(step.side))}`;
    case "choose":
      return moves.chose(players.inOrder(step.side), common.side(step.colour));
    case "delegate":
      return `${node.number}. ${t().go.delegated(common.side(step.side), pointName(step.at, size))}`;
    case "treason":
      return step.betrayals.map((betrayal) => betrayalText(betrayal, size)).join(" ");
    default:
      return `${stepName(node, size)}.`;
  }
}

export function markName(mark: Mark): string {
  const name = t().viewer.marks.shapes[mark.shape];
  return mark.shape === "label" ? `${name} ${mark.text}` : name;
}

/** The result here, or who is to do what. */
export function situationText({ scene, stop, header, end, grid }: Analysis): string {
  const { ending, prospects } = scene.value;
  const { opening, turn, only, dead_pairs } = prospects;
  // Where no rule is enforced a five ends nothing, and a side is still to move.
  const ruled = turn === null ? ending?.result : undefined;
  const verdict = ruled ?? (stop.value.id === end ? header.info.result : undefined);
  if (verdict) return verdictWithReason(verdict);
  if (stop.value.step.type === "treason") return stepSentence(stop.value, grid.size);
  if (opening) return t().status.swap2.watching[opening.stage];
  if (turn === null) return "";
  if (only !== null) return t().viewer.beginsAt(pointName(only, grid.size));
  const toMove = t().status.toMove(t().common.side(turn));
  const five = ending?.result.winner ?? null;
  if (five !== null) return `${t().viewer.five(t().common.side(five))} ${toMove}`;
  return dead_pairs.length > 0 ? `${toMove} ${t().viewer.mayRemove}` : toMove;
}
