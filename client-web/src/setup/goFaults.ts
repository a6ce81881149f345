/** Objections to a set-up of Go. */

import { t } from "../i18n/language";
import {
  MAX_GO_AMOUNT,
  MAX_KOMI,
  MAX_OBJ_BYTES,
  MAX_POINTS,
  type MeshFault,
  type SetupError,
} from "../wire/generated";
import type { Fault } from "./faults";
import { type GoChoices, OPTIONS } from "./goChoices";
import { MEASURES, measuresOf } from "./measures";

/** Undefined for a problem that is not Go's own. With none named, a number could not be read. */
export function goFault(problem: SetupError | undefined, go: GoChoices): Fault | undefined {
  const text = () => t().go.faults;
  const fault = (part: Fault["part"], words: () => string) => ({ part, words, points: [] });
  if (problem?.kind === "mesh") return fault("board", () => meshText(problem.fault));
  if (problem && !["range", "size", "komi"].includes(problem.kind)) return undefined;

  const misses = (value: number, least: number, most: number) =>
    !Number.isInteger(value) || value < least || value > most;
  const [measure] =
    measuresOf(go.board).find(([name, value]) => misses(value, MEASURES[name].least, MEASURES[name].most)) ??
    [];
  if (measure)
    return fault("size", () =>
      text().range(t().go.form.measures[measure], MEASURES[measure].least, MEASURES[measure].most),
    );
  const option = (Object.keys(OPTIONS) as (keyof typeof OPTIONS)[]).find((name) =>
    Object.values<number | null>(go[name] ?? {}).some(
      (amount) => amount !== null && misses(amount, 1, MAX_GO_AMOUNT),
    ),
  );
  if (option) return fault(option, () => text().range(t().go.rules[option].amount, 1, MAX_GO_AMOUNT));
  return fault("komi", () => text().komi(MAX_KOMI));
}

function meshText(fault: MeshFault): string {
  const text = t().go.faults;
  switch (fault.cause) {
    case "bad_face":
    case "branching":
      return text[fault.cause](fault.face);
    case "disconnected":
      return text.disconnected(fault.parts);
    case "points":
      return text.points(fault.points, fault.least, fault.most);
    case "too_large":
      return text.too_large(MAX_POINTS, MAX_OBJ_BYTES >> 20);
    case "not_the_sphere":
      return text.unreadable;
    default:
      return text[fault.cause];
  }
}
