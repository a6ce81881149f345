import type { Point } from "../board/grid";
import { Cross, onPoint } from "../board/marks";
import { PlayableBoard, type PlayableBoardProps } from "../board/PlayableBoard";
import type { Sketch } from "../board/sketch";
import { type AnyBoard, gridIn } from "../board/surface";
import type { SurfaceView } from "../wire/generated";
import { Gem, GoMarks } from "./GoMarks";
import { LazySurface } from "./LazySurface";
import { describeLayer, type GoLayer, labelsOf } from "./layer";

interface GameBoardProps extends Omit<PlayableBoardProps, "terrain"> {
  board: AnyBoard;
  surface: SurfaceView | undefined;
  layer: GoLayer | undefined;
  /** In place of the page's own marks, where the board is not square. */
  notes?: ReadonlyMap<Point, string> | undefined;
  /** The same for an engine's. */
  sketch?: Sketch | undefined;
}

/** The board of any game, which takes moves. */
export function GameBoard({ board, surface, layer, notes, sketch, ...props }: GameBoardProps) {
  const grid = gridIn(board);
  const { position, aim, colour, sent } = props;
  if (!grid) {
    const input = { ...props, sent: sent?.type === "place" ? sent.at : undefined };
    return (
      <LazySurface
        {...{ board, surface, layer, notes, sketch, input }}
        stones={position.stones}
        last={position.last}
      />
    );
  }
  if (!layer) return <PlayableBoard terrain={grid} {...props} />;
  const place = (at: Point) => onPoint(at, grid.size);
  const { previewed } = aim;
  // Territory would hide where the dead stood.
  const ownCrosses = position.vacated
    .map(({ at }) => at)
    .filter((at) => layer.territory.some((points) => points.includes(at)));
  return (
    <PlayableBoard
      {...props}
      terrain={grid}
      ownCrosses={ownCrosses}
      describe={(at) => [...describeLayer(layer, at), ...(props.describe?.(at) ?? [])]}
    >
      {(pointed) => {
        const aimed = previewed ?? pointed;
        return (
          <>
            <GoMarks
              layer={layer}
              stones={position.stones}
              labels={labelsOf({ ...layer, dead: [] })}
              onPoint={place}
            />
            {ownCrosses.map((at) => (
              <Cross key={at} at={at} size={grid.size} look="vacated" />
            ))}
            {aim.asDelegate.value && aimed !== null && colour !== null && aim.canPlace(aimed) && (
              <g opacity="0.6" transform={place(aimed)}>
                <Gem side={colour} />
              </g>
            )}
            {props.children?.(pointed)}
          </>
        );
      }}
    </PlayableBoard>
  );
}
