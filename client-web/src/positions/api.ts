import { listGames } from "../archive/api";
import { gridIn } from "../board/surface";
import { asDevice, deviceSecret } from "../wire/device";
import {
  type GamePage,
  type GridSetup,
  INDEXED_MOVES,
  INDEXED_OWN_MOVES,
  type PositionReport,
} from "../wire/generated";
import { request } from "../wire/http";
import type { Search } from "./address";
import { openingOf, stonesAfter } from "./line";

const PAGE_GAMES = 20;

/** The API's query for a search. Lines that come to one position within the index's depth share it. */
export function questionOf({ grid, line, rules, mine }: Search): string {
  const [black, white] = stonesAfter(line);
  const opening = openingOf(line, mine ? INDEXED_OWN_MOVES : INDEXED_MOVES);
  const [viaBlack, viaWhite] = opening.length < line.length ? stonesAfter(opening) : [];
  const fields = {
    limit: String(PAGE_GAMES),
    size: String(grid.size),
    walls: grid.walls.join(),
    portals: grid.portals.flat().join(),
    torus: grid.torus ? "true" : "",
    rules: rules ?? "",
    mine: mine ? "true" : "",
    black: black.join(),
    white: white.join(),
    via_black: viaBlack?.join() ?? "",
    via_white: viaWhite?.join() ?? "",
  };
  return new URLSearchParams(Object.entries(fields).filter(([, value]) => value)).toString();
}

/** The board of the newest public game, which is likely to be what people play here. */
export async function usualSize(): Promise<number | undefined> {
  const { games } = await request<GamePage>("GET", "games?limit=1");
  return games[0] && gridIn(games[0].game.board)?.size;
}

/** Among the newest games of the search's size, the first board that differs in its walls, portals or edges. */
export async function otherBoard({ grid, rules, mine }: Search): Promise<GridSetup | undefined> {
  const filter = { size: String(grid.size), ...(rules && { rules }), ...(mine && { mine: "true" }) };
  const { games } = await listGames(filter, null);
  return games
    .flatMap(({ kind, game }) => (kind === "study" ? [] : (gridIn(game.board) ?? [])))
    .find((other) => terrainOf(other) !== terrainOf(grid));
}

function terrainOf({ walls, portals, torus }: GridSetup): string {
  return JSON.stringify([walls, portals, torus]);
}

export function ask(question: string, cursor?: string): Promise<PositionReport> {
  const rest = cursor === undefined ? "" : `&${new URLSearchParams({ cursor })}`;
  const get = (device?: string) => request<PositionReport>("GET", `positions?${question}${rest}`, { device });
  return new URLSearchParams(question).has("mine") ? asDevice(get) : get(deviceSecret());
}
