/** Walls, portals and the seam in words, for screen readers. */

import { t } from "../i18n/language";
import type { GridSetup } from "../wire/generated";
import { type Point, portalAt } from "./grid";
import { pointName, pointsName } from "./pointNames";

/** A sentence for the seam, one for each portal pair, and one for the walls. */
export function describeTerrain({ size, walls, portals, torus }: GridSetup): string[] {
  const text = t().board;
  return [
    ...(torus ? [text.torus] : []),
    ...portals.map((pair, index) => text.portalJoins(index + 1, pointsName(pair, size))),
    ...(walls.length > 0 ? [text.wallsAt(walls.map((at) => pointName(at, size)).join(", "))] : []),
  ];
}

/** What is on a point, if that is a wall or a portal. */
export function describeTerrainAt(terrain: GridSetup, at: Point): string | undefined {
  const portal = portalAt(terrain, at);
  if (portal) return t().board.portal(portal.index + 1, pointName(portal.partner, terrain.size));
  return terrain.walls.includes(at) ? t().board.wall : undefined;
}
