/** The numbers that size Go's surfaces. */

import * as wire from "../wire/generated";

export const MEASURES = {
  sites: { field: "sites", least: wire.MIN_SPHERE_SITES, most: wire.MAX_SPHERE_SITES },
  size: { field: "size", least: wire.MIN_GRID_SIZE, most: wire.MAX_GRID_SIZE },
  around: { field: "around", least: wire.MIN_RING_POINTS, most: wire.MAX_RING_POINTS },
  rows: { field: "rows", least: wire.MIN_RING_POINTS, most: wire.MAX_RING_POINTS },
  side: { field: "side", least: wire.MIN_TRIANGLE_SIDE, most: wire.MAX_TRIANGLE_SIDE },
  levelSize: { field: "size", least: wire.MIN_LEVEL_SIZE, most: wire.MAX_LEVEL_SIZE },
  levels: { field: "levels", least: wire.MIN_LEVELS, most: wire.MAX_LEVELS },
};

export type Measure = keyof typeof MEASURES;

export function measuresOf(board: wire.Surface): [Measure, number][] {
  switch (board.kind) {
    case "sphere":
      return [["sites", board.sites]];
    case "grid":
      return [["size", board.size]];
    case "cylinder":
    case "torus":
      return [
        ["around", board.around],
        ["rows", board.rows],
      ];
    case "triangle":
      return [["side", board.side]];
    case "levels":
      return [
        ["levelSize", board.size],
        ["levels", board.levels],
      ];
    case "mesh":
      return [];
  }
}
