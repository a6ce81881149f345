import type { Point } from "../board/grid";
import type { GameEvent, GoSetup } from "../wire/generated";
import type { GoLayer } from "./layer";

/** What the events of a line have left on the board, besides pieces. Each says its own effect. */
export function layerAfter(line: readonly GameEvent[], { sides, nuclear }: GoSetup): GoLayer {
  const [delegates, dead, waste] = [new Set<Point>(), new Set<Point>(), new Map<Point, number | null>()];
  let betrayed: Point[] = [];
  let marked: Point | undefined;
  let beat = 0;
  for (const event of line) {
    if (event.type === "delegated" || (event.type === "betrayed" && event.delegate)) delegates.add(event.at);
    else if (event.type === "betrayed") delegates.delete(event.at);
    else if (event.type === "wasted") for (const at of event.points) waste.set(at, event.until);
    else if (event.type === "recovered") for (const at of event.points) waste.delete(at);
    else if (event.type === "marked") for (const at of event.points) dead[event.dead ? "add" : "delete"](at);
    else if (event.type === "resumed" || event.type === "ended") dead.clear();
    else if (event.type === "turn") beat += (event.side + sides - (beat % sides)) % sides;

    if (event.type !== "agreed") marked = event.type === "marked" ? event.points[0] : undefined;
    if (event.type === "betrayed") betrayed = [...betrayed, event.at];
    else if (["placed", "delegated", "passed", "halted"].includes(event.type)) betrayed = [];
  }
  const roundsUntil = (until: number) =>
    Math.min(Math.floor((until - beat) / sides) + 1, nuclear?.rounds ?? 0);
  const wasteland = [...waste].map(([at, until]) => ({
    at,
    rounds: until === null ? null : roundsUntil(until),
  }));
  return { delegates: [...delegates], dead: [...dead], wasteland, betrayed, marked, territory: [] };
}
