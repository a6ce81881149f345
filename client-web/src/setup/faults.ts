/** Objections to a set-up, as sentences and as cells to point at. */

import type { Point } from "../board/grid";
import { pointName } from "../board/pointNames";
import { explain, t } from "../i18n/language";
import { SECOND } from "../ui/durations";
import {
  MAX_GRID_SIZE,
  MAX_PORTAL_PAIRS,
  MAX_WINDOW_MS,
  MIN_GRID_SIZE,
  MIN_WINDOW_MS,
  type SetupError,
} from "../wire/generated";
import { chosenSize, type Draft, drawnSize } from "./draft";
import type { OPTIONS } from "./goChoices";
import { goFault } from "./goFaults";
import type { Objection } from "./judge";
import { erased, gridOf, type Layout } from "./layout";

export interface Fault {
  /** The part of the form that it is shown beside. */
  part: "size" | "window" | "board" | "clock" | "server" | "komi" | keyof typeof OPTIONS;
  /** A function, so that it follows a change of language. */
  words: () => string;
  points: readonly Point[];
  /** One press that makes the fault go. */
  remedy?: { label: () => string; apply: (layout: Layout) => Layout };
}

export function faultOf({ code, problem }: Objection, draft: Draft): Fault {
  const { clock } = draft;
  if (code === "bad_clock" && clock !== "none")
    return { part: "clock", words: () => t().setup.clockLimits[clock], points: [] };
  if (code === "too_large" && draft.rules === "go" && "obj" in draft.go.board)
    return faultOf({ code: "bad_setup", problem: { kind: "mesh", fault: { cause: "too_large" } } }, draft);
  if (code !== "bad_setup") return { part: "server", words: () => explain(code), points: [] };
  const ofGo = draft.rules === "go" && goFault(problem, draft.go);
  if (ofGo) return ofGo;
  // With no problem named, one of the two numbers that are typed could not be read.
  const size = chosenSize(draft);
  return setupFault(
    problem ?? (size === drawnSize(draft) ? { kind: "window" } : { kind: "size", size }),
    draft,
  );
}

function setupFault(problem: SetupError, draft: Draft): Fault {
  const { layout } = draft;
  const size = drawnSize(draft);
  const text = () => t().setup.faults;
  const name = (at: Point) => pointName(at, size);
  const onBoard = (words: () => string, points: readonly Point[] = [], remedy?: Fault["remedy"]): Fault => ({
    part: "board",
    words,
    points,
    remedy,
  });
  const erasing = (at: Point) => ({
    label: () => t().setup.editor.eraseAt(name(at)),
    apply: (built: Layout) => erased(built, at, size),
  });

  switch (problem.kind) {
    case "size":
      return { part: "size", words: () => text().size(MIN_GRID_SIZE, MAX_GRID_SIZE), points: [] };
    case "window": {
      const words = () => text().window(MIN_WINDOW_MS / SECOND, MAX_WINDOW_MS / SECOND);
      return { part: "window", words, points: [] };
    }
    case "portal_on_wall":
      return onBoard(() => text().shared(name(problem.at)), [problem.at], erasing(problem.at));
    case "centre_blocked":
      return onBoard(() => text().centre(name(problem.at)), [problem.at], erasing(problem.at));
    case "portals_too_close": {
      const [one, other] = problem.points;
      if (one === other) return onBoard(() => text().shared(name(one)), [one], erasing(one));
      const words = () => (layout.torus ? text().closeOnTorus : text().close)(name(one), name(other));
      return onBoard(words, problem.points, erasing(other));
    }
    case "too_many_portals":
      return onBoard(() => text().tooMany(MAX_PORTAL_PAIRS));
    case "no_room":
      return onBoard(() => text().noRoom);
    case "renju_on_torus":
      return onBoard(() => text().renjuTorus, [], {
        label: () => t().setup.editor.torusOff,
        apply: (built) => ({ ...built, torus: false }),
      });
    case "renju_with_portals":
      return onBoard(() => text().renjuPortals, gridOf(layout, size).portals.flat(), {
        label: () => t().setup.editor.removePortals,
        apply: (built) => ({ ...built, portals: [] }),
      });
    case "start_point":
      return onBoard(() => text().startPoint(name(problem.at)), [problem.at], erasing(problem.at));
    case "start_decided":
      return onBoard(() => text().startDecided);
    case "start_with_opening":
      return onBoard(() => text().startOpening);
    default:
      return onBoard(() => explain("bad_setup"));
  }
}
