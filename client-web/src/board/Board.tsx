import type { ComponentChildren } from "preact";
import { useId, useMemo } from "preact/hooks";
import { useLook } from "../look/current";
import type { Direction, GridSetup } from "../wire/generated";
import { Ground } from "./Ground";
import { type Frame, frameOf, ownerOf, type Point, plainGrid, viewBoxOf } from "./grid";
import { LastMove, WinningLine } from "./marks";
import { ShadingContext, StoneShading, Stones } from "./Stone";
import { Portals, TerrainContext, Walls } from "./Terrain";
import { describeTerrain } from "./terrainWords";
import { Wood } from "./Wood";
import "./board.css";

interface BoardProps {
  size: number;
  /** Each side's points. */
  stones: readonly (readonly Point[])[];
  /** What the picture shows, for screen readers. A labelled board names its terrain even without it. */
  description?: string | undefined;
  /** Whether it shows the coordinates in force. */
  labelled?: boolean;
  last?: Point | null;
  winningLines?: readonly (readonly Point[])[] | undefined;
  /** The way that each winning line runs. */
  winningDirections?: readonly Direction[] | undefined;
  /** Walls, portals and the seam. */
  terrain?: GridSetup | undefined;
  /** Layers between the stones and the marks. */
  onStones?: ((frame: Frame) => ComponentChildren) | undefined;
  /** Marks, drawn over the stones. */
  children?: ComponentChildren;
}

/** A picture of a position. It fills the width that it is given, and takes no input. */
export function Board({
  size,
  stones,
  description,
  labelled = false,
  last = null,
  winningLines,
  winningDirections,
  terrain,
  onStones,
  children,
}: BoardProps) {
  const { theme, coordinates, colours } = useLook();
  const shading = `${useId()}-`;
  const frame = frameOf(size, labelled && coordinates === "edge");
  const viewBox = viewBoxOf(frame);
  // In a picture of its own, which the browser need not go through again when a stone is placed.
  const ground = useMemo(
    () => (
      <svg class="board-ground" viewBox={viewBox} aria-hidden="true">
        <StoneShading id={shading} />
        <Ground size={size} labelled={labelled} torus={terrain?.torus ?? false} />
        {terrain && <Walls terrain={terrain} />}
      </svg>
    ),
    [viewBox, shading, size, labelled, terrain],
  );
  // Moving the mouse changes only the page's marks, so the rest is kept between renders.
  const layers = useMemo(
    () => <Stones stones={stones} size={size} last={last} viewBox={viewBox} />,
    [stones, size, last, viewBox],
  );
  const overStones = useMemo(() => {
    const grid = terrain ?? plainGrid(size);
    const lastSide = last === null ? -1 : ownerOf(stones, last);
    return (
      <>
        {winningLines?.map((points, index) => (
          <WinningLine
            key={points.join()}
            points={points}
            side={ownerOf(stones, points[0] ?? 0)}
            direction={winningDirections?.[index]}
            terrain={grid}
          />
        ))}
        <Portals terrain={grid} />
        {last !== null && lastSide >= 0 && <LastMove at={last} side={lastSide} size={size} />}
      </>
    );
  }, [size, stones, last, winningLines, winningDirections, terrain]);
  const spoken = terrain && (labelled || description) ? describeTerrain(terrain) : [];
  const label = [description ?? [], spoken].flat().join(" ") || undefined;

  return (
    <div class="board" data-surface={theme} aria-hidden={label === undefined}>
      {theme === "stone" && <Wood colour={colours.background} />}
      {ground}
      <ShadingContext.Provider value={shading}>
        {layers}
        {onStones?.(frame)}
        <svg viewBox={viewBox} role="img" aria-label={label}>
          {overStones}
          <TerrainContext.Provider value={terrain}>{children}</TerrainContext.Provider>
        </svg>
      </ShadingContext.Provider>
    </div>
  );
}
