import { useSignal } from "@preact/signals";
import { Globe, LandPlot, LocateFixed, LocateOff, Map as MapIcon } from "lucide-preact";
import { useMemo, useRef } from "preact/hooks";
import type { BoardAim } from "../../board/aim";
import { ownerOf, type Point } from "../../board/grid";
import { PointEntry } from "../../board/PointEntry";
import { pointName } from "../../board/pointNames";
import { BLANK, type Sketch } from "../../board/sketch";
import { NUMBERED } from "../../board/surface";
import { useLongWait } from "../../connection/slow";
import { t } from "../../i18n/language";
import { useLook } from "../../look/current";
import { sideColoursOf } from "../../look/palette";
import { preferences } from "../../settings/preferences";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { useFetched } from "../../ui/useFetched";
import { useFocusRescue } from "../../ui/useFocusRescue";
import type { Side, Surface, SurfaceView } from "../../wire/generated";
import { fetchGlobe, hasWebGl } from "../fetchGlobe";
import { describeLayer, EMPTY_LAYER, type GoLayer, labelsOf } from "../layer";
import type { Aiming, ViewProps } from "./drawing";
import { MapView } from "./MapView";
import "./surface.css";

/** The part of a board that takes moves. */
export interface SurfaceInput {
  aim: BoardAim;
  playing: boolean;
  colour: Side | null;
  /** A piece that waits for its answer. */
  sent?: Point | undefined;
  describe?: ((at: Point) => string[]) | undefined;
  typing: string | null;
  /** The board gets the focus back after a typed point, and takes one that was lost. */
  keepsKeys?: boolean;
  typedAction?: string | undefined;
  onTypingEnd: () => void;
}

export interface SurfaceBoardProps {
  board: Surface;
  surface: SurfaceView;
  stones: readonly (readonly Point[])[];
  last?: Point | null;
  layer?: GoLayer | undefined;
  /** Short texts of the page's own. */
  notes?: ReadonlyMap<Point, string> | undefined;
  sketch?: Sketch | undefined;
  /** Without it, the board is a picture that can be turned. */
  input?: SurfaceInput;
}

/**
 * Go on a board that is not square: a globe, or else a map, which on a slow network also stands in until the globe comes.
 * A point is picked first, and played by a second press.
 */
export function SurfaceBoard({
  board,
  surface,
  stones,
  last = null,
  layer = EMPTY_LAYER,
  notes,
  sketch = BLANK,
  input,
}: SurfaceBoardProps) {
  const { flatMap, territory, turnToMoves } = preferences.current.value;
  const failed = useSignal(false);
  const wantsGlobe = !flatMap && !failed.value;
  const three = useFetched(wantsGlobe ? fetchGlobe : null);
  const isAwaited = useLongWait(wantsGlobe && three === "loading");
  const look = useLook();
  const paints = useMemo(
    () => ({ ground: look.colours.background, lines: look.colours.lines, sides: sideColoursOf(look) }),
    [JSON.stringify(look.colours)],
  );
  const drawing = useMemo(
    () => ({ stones, last, layer, sketch, labels: new Map([...labelsOf(layer), ...(notes ?? [])]) }),
    [stones, last, layer, notes, sketch],
  );
  const element = useRef<HTMLDivElement>(null);
  const keys: ViewProps["keys"] = useRef(null);
  const [hover, cursor] = [useSignal<Point | null>(null), useSignal<Point | null>(null)];
  const count = surface.neighbours.length;
  const text = t().go.view;
  // Its code may come after the screen that holds it, which then found no board to focus.
  useFocusRescue(() => input?.keepsKeys && element.current?.focus());

  function aiming(): Aiming {
    const selected = input?.playing ? input.aim.previewed : null;
    const at = input?.sent ?? selected ?? (input?.playing ? (cursor.value ?? hover.value) : null);
    const side = input?.colour ?? null;
    const ghost =
      at !== null && side !== null && input?.aim.canPlace(at)
        ? { at, side, delegate: input.aim.asDelegate.value }
        : null;
    return { ghost, selected, cursor: cursor.value };
  }

  function moveCursor(at: Point): void {
    const owner = (point: Point) => {
      const side = ownerOf(stones, point);
      return side < 0 ? t().board.empty : t().common.side(side);
    };
    const beside = (surface.neighbours[at] ?? []).map(
      (point) => `${pointName(point, NUMBERED)} ${owner(point)}`,
    );
    cursor.value = at;
    const words = [
      pointName(at, NUMBERED),
      owner(at),
      ...describeLayer(layer, at),
      ...(input?.describe?.(at) ?? []),
    ];
    announce(`${words.join(", ")}. ${text.beside(beside.join(", "))}`);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target !== element.current) return;
    const enters = (event.key === "Enter" || event.key === " ") && cursor.value !== null;
    if (enters && !event.repeat && input?.playing) input.aim.pick(cursor.value ?? 0);
    if (enters || keys.current?.(event)) event.preventDefault();
  }

  const view: ViewProps = {
    ...{ board, surface, paints, drawing, keys },
    aiming: aiming(),
    bare: !input,
    onCursor: moveCursor,
    onPress: (at) => {
      cursor.value = null;
      if (at === null) input?.aim.clear();
      else if (input?.playing) input.aim.pick(at, { preview: true });
    },
    onHover: input?.playing
      ? (at) => {
          hover.value = at;
        }
      : undefined,
  };
  const showsGlobe = wantsGlobe && three !== "failed" && !isAwaited;
  const picture = showsGlobe
    ? typeof three === "object" && (
        <three.GlobeView
          {...view}
          onFailure={() => {
            failed.value = true;
          }}
        />
      )
    : surface.chart && <MapView {...view} chart={surface.chart} />;
  if (!input)
    return (
      <div class="surface" data-bare role="img" aria-label={text.name(count)}>
        {picture}
      </div>
    );

  return (
    <div>
      <div
        ref={element}
        class="surface"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the arrow keys, so it takes focus.
        tabIndex={0}
        aria-label={text.name(count)}
        aria-description={showsGlobe ? text.keys : t().board.keys}
        data-pointing={hover.value !== null && input.aim.canPlace(hover.value)}
        onKeyDown={onKeyDown}
        onBlur={() => {
          cursor.value = null;
        }}
      >
        {picture}
        <div class="surface-options">
          <Button
            class="plain"
            icon={LandPlot}
            label={t().go.showTerritory}
            pressed={territory}
            onPress={() => preferences.update({ territory: !territory })}
          />
          {showsGlobe && (
            <Button
              class="plain"
              icon={turnToMoves ? LocateFixed : LocateOff}
              label={text.follow}
              pressed={turnToMoves}
              onPress={() => preferences.update({ turnToMoves: !turnToMoves })}
            />
          )}
        </div>
        {!failed.value && (flatMap ? hasWebGl() : showsGlobe) && (
          <Button
            class="plain surface-switch"
            icon={flatMap ? Globe : MapIcon}
            label={flatMap ? text.globe : text.map}
            onPress={() => preferences.update({ flatMap: !flatMap })}
          />
        )}
      </div>
      {input.playing && input.typing !== null && (
        <PointEntry
          size={NUMBERED}
          count={count}
          start={input.typing}
          action={input.typedAction}
          onAim={(at) => {
            cursor.value = at;
          }}
          onLeave={input.onTypingEnd}
          onEnd={(points) => {
            input.onTypingEnd();
            if (input.keepsKeys) element.current?.focus();
            input.aim.clear();
            if (points) input.aim.pick(points[0]);
          }}
        />
      )}
    </div>
  );
}
