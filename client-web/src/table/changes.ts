import { t } from "../i18n/language";
import { describeClock, describeGame, describeOptions } from "../setup/describe";
import type { Setup, Terms } from "../wire/generated";

export interface Change {
  what: "game" | "options" | "layout" | "clock";
  from: string;
  to: string;
}

type Agreed = Pick<Terms, "setup" | "clock">;

/** How an offered game differs from the one on the table, in words. */
export function changesOf(now: Agreed, offered: Agreed): Change[] {
  const text = t().nextGame;
  const options = (setup: Setup) => describeOptions(setup).join(", ") || text.noOptions;
  const described: Change[] = [
    { what: "game", from: describeGame(now.setup), to: describeGame(offered.setup) },
    { what: "options", from: options(now.setup), to: options(offered.setup) },
    { what: "clock", from: describeClock(now.clock), to: describeClock(offered.clock) },
  ];
  const changes = described.filter(({ from, to }) => from !== to);
  // Words cannot say where walls, portals and starting stones stand.
  const differs = (part: (setup: Setup) => string) => ![part(now.setup), ""].includes(part(offered.setup));
  if (differs(layoutOf) || differs(startOf)) {
    const isPlanet = offered.setup.board.kind === "sphere";
    changes.push({ what: "layout", from: "", to: isPlanet ? t().go.form.another : text.asPictured });
  }
  return changes;
}

function layoutOf({ board }: Setup): string {
  if (board.kind !== "grid") return board.kind === "sphere" ? `seed ${board.seed}` : "";
  const { walls, portals } = board;
  return [...walls, ...portals.map((pair) => pair.toSorted().join("-"))].sort().join();
}

function startOf({ start }: Setup): string {
  return start ? JSON.stringify([start.turn, start.stones.map((points) => points.toSorted())]) : "";
}
