/** A search by position as an address, such as `archive/position?size=15&line=bH8.wI9`. */

import type { Rules } from "../archive/words";
import { type Point, plainGrid } from "../board/grid";
import { edgeName, parsePoint } from "../board/pointNames";
import { GOMOKU_GRID_SIZE, type GridSetup, MAX_GRID_SIZE, MIN_GRID_SIZE, type Step } from "../wire/generated";
import { type Edit, lineOf } from "./line";

export const RULES: readonly Rules[] = ["omok", "freestyle", "standard", "renju", "go", "free", "other"];

const SIDE_LETTERS = ["b", "w"];
const ERASE_LETTER = "x";

export interface Search {
  grid: GridSetup;
  line: readonly Edit[];
  /** Every game on this board, if undefined. */
  rules?: Rules | undefined;
  /** This browser's games, in place of the public archive. */
  mine?: boolean;
}

export function isBent({ torus, walls, portals }: GridSetup): boolean {
  return torus || walls.length > 0 || portals.length > 0;
}

/** The path of the search for the position that `steps` lead to, from a record's root on. */
export function positionPath(grid: GridSetup, steps: readonly Step[], mine = false): string {
  const fields = Object.entries(searchFields({ grid, line: lineOf(steps), mine }));
  return `archive/position?${new URLSearchParams(fields.filter(([, value]) => value))}`;
}

/** The fields of the query. An empty one is left out of it. */
export function searchFields({ grid, line, rules, mine }: Search): Record<string, string> {
  const name = (at: Point) => edgeName(at, grid.size);
  const spell = (edit: Edit) =>
    edit.map(({ at, side }) => (side === null ? ERASE_LETTER : SIDE_LETTERS[side]) + name(at)).join("");
  return {
    size: String(grid.size),
    walls: grid.walls.map(name).join("."),
    portals: grid.portals.map((pair) => pair.map(name).join("-")).join("."),
    torus: grid.torus ? "1" : "",
    rules: rules ?? "",
    mine: mine ? "1" : "",
    line: line.map(spell).join("."),
  };
}

/** Reads an address's query, leaving out whatever names nothing on its board. */
export function readSearch(query: string): Search {
  const fields = new URLSearchParams(query);
  const asked = Number(fields.get("size"));
  const known = Number.isInteger(asked) && asked >= MIN_GRID_SIZE && asked <= MAX_GRID_SIZE;
  const size = known ? asked : GOMOKU_GRID_SIZE;
  const list = (field: string) => fields.get(field)?.split(".") ?? [];
  const points = (names: string[]) => names.flatMap((name) => parsePoint(name, size) ?? []);
  const portals = list("portals").flatMap((pair): [Point, Point][] => {
    const [from, to] = points(pair.split("-"));
    return from === undefined || to === undefined ? [] : [[from, to]];
  });
  const readEdit = (text: string): Edit =>
    [...text.matchAll(/([bwx])([A-Z]\d+)/g)].flatMap(([, letter = "", name = ""]) =>
      points([name]).map((at) => ({
        at,
        side: letter === ERASE_LETTER ? null : SIDE_LETTERS.indexOf(letter),
      })),
    );
  return {
    grid: { ...plainGrid(size), walls: points(list("walls")), portals, torus: fields.get("torus") === "1" },
    line: list("line")
      .map(readEdit)
      .filter((edit) => edit.length > 0),
    rules: RULES.find((rules) => rules === fields.get("rules")),
    mine: fields.get("mine") === "1",
  };
}
