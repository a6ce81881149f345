import { t } from "../i18n/language";
import { describeClock, describeGame, describeOptions } from "../setup/describe";
import type { GridSetup, Setup, Terms } from "../wire/generated";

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
  // Words count walls and portals, and cannot say where they stand.
  const layout = layoutOf(offered.setup.board);
  if (layout !== "" && layout !== layoutOf(now.setup.board)) {
    changes.push({ what: "layout", from: "", to: text.asPictured });
  }
  return changes;
}

function layoutOf({ walls, portals }: GridSetup): string {
  return [...walls, ...portals.map((pair) => pair.toSorted().join("-"))].sort().join();
}
