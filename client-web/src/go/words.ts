/** A game of Go in words. */

import { pointName } from "../board/pointNames";
import { currentLanguage, t } from "../i18n/language";
import { lineOf } from "../table/line";
import type {
  Betrayal,
  GoHints,
  GoSetup,
  GoSide,
  Outcome,
  RoomEvent,
  Side,
  Surface,
  View,
} from "../wire/generated";

export function pointsText(points: number): string {
  return points.toLocaleString(currentLanguage(), { useGrouping: false });
}

/** Such as "Sphere of 100". */
export function surfaceText(board: Surface): string {
  const text = t().go.boards;
  switch (board.kind) {
    case "grid":
      return `${board.size}×${board.size}`;
    case "sphere":
      return text.sphere(board.sites);
    case "cylinder":
    case "torus":
      return text[board.kind](`${board.around}×${board.rows}`);
    case "triangle":
      return text.triangle(board.side);
    case "levels":
      return text.levels(board.levels, `${board.size}×${board.size}`);
    case "mesh":
      return text.mesh;
  }
}

/** Whatever differs from the plain game. */
export function optionsText(setup: GoSetup): string[] {
  const { terms, form, rules } = t().go;
  const { board, nuclear, delegates, prisoner_treason, delegate_treason, player_treason } = setup;
  const options = [
    setup.sides > 2 && terms.players(setup.sides),
    board.kind === "sphere" && board.points !== "voronoi-vertices" && form.spherePoints[board.points].name,
    board.kind === "mesh" && board.points === "faces" && form.meshPoints.faces,
    setup.scoring === "area" && terms.area,
    setup.komi !== 0 && terms.komi(pointsText(setup.komi)),
    setup.supply === "unlimited" && terms.unlimited,
    setup.ko !== "positional" && terms.ko[setup.ko],
    nuclear &&
      `${rules.nuclear.name} (${nuclear.rounds === null ? form.forGood : terms.rounds(nuclear.rounds)})`,
    delegates && `${rules.delegates.name} (${delegates.count})`,
    prisoner_treason && `${rules.prisoner_treason.name} (${terms.rounds(prisoner_treason.rounds)})`,
    delegate_treason && `${rules.delegate_treason.name} (${delegate_treason.percent}%)`,
    player_treason && `${rules.player_treason.name} (${player_treason.percent}%)`,
  ];
  return options.flatMap((option) => option || []);
}

export function betrayalText({ at, was, from, side, delegate }: Betrayal, size: number): string {
  const text = t().go.treason;
  const [point, old, owner] = [pointName(at, size), t().common.side(from), t().common.side(side)];
  if (was === "piece") return delegate ? text.promoted(old, point) : text.piece(old, point, owner);
  return (delegate ? text.delegate : text.demoted)(old, point, owner);
}

/** For what happens with nobody's move, which everyone is told. */
export function upheavalText(event: RoomEvent, size: number): string | null {
  const { side } = t().common;
  const text = t().go;
  switch (event.type) {
    case "betrayed":
      return betrayalText(event, size);
    case "defected":
      return text.treason.prisoners(side(event.side), event.count);
    case "retired":
      return text.retired(side(event.side), t().result.reasons[event.reason]);
    case "resumed":
      return text.resumed(side(event.side));
    default:
      return null;
  }
}

/** What to do now. `side` is the reader's, or null for one who only watches or speaks for all. */
export function statusText(
  { game }: View,
  { sides, halt }: GoHints,
  side: Side | null,
  shared = false,
): string {
  const text = t().go.status;
  const own = sides[side ?? -1];
  if (own?.retired) return text.out;
  if (halt) {
    if (own?.agrees) return text.awaited;
    if (!own && !shared) return text.counting;
    return sides.some(({ agrees }) => agrees) ? text.theyAgree : `${text.halts[halt]} ${text.mark}`;
  }
  if (game.turn === null) return text.chance;
  if (side !== game.turn)
    return side === null || sides.length > 2
      ? t().status.toMove(t().common.side(game.turn))
      : t().status.theirTurn;
  if (own?.supply === 1) return text.lastPiece;
  const last = lineOf(game.events).findLast(({ type }) =>
    ["placed", "delegated", "passed", "resumed"].includes(type),
  );
  return last?.type === "passed" ? text.afterPass : t().status.place;
}

/** By how much a count was won. */
export function marginText(sides: readonly GoSide[], { reason, winner }: Outcome): string | undefined {
  if (reason !== "score" || winner === null) return undefined;
  const [best = 0, next = 0] = sides
    .filter(({ retired }) => !retired)
    .map(({ score }) => score)
    .sort((one, other) => other - one);
  return t().go.margin(t().common.side(winner), pointsText(best - next));
}
