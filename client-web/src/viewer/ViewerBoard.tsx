import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Point } from "../board/grid";
import { onPoint } from "../board/marks";
import { SketchMarks } from "../board/SketchMarks";
import type { Sketch } from "../board/sketch";
import { NUMBERED } from "../board/surface";
import { describeSketch } from "../engine/words";
import { GameBoard } from "../go/GameBoard";
import { t } from "../i18n/language";
import { preferences } from "../settings/preferences";
import type { ViewerAim } from "./aim";
import type { Analysis } from "./analysis";
import { BoardNotes } from "./BoardNotes";
import { branchesAhead } from "./branches";
import { layerOf, notesOf } from "./goLayer";
import { MoveNumbers } from "./MoveNumbers";
import { viewerSettings } from "./settings";
import { useWheel } from "./useWheel";
import { markName } from "./words";

interface ViewerBoardProps {
  analysis: Analysis;
  aim: ViewerAim;
  /** The start of a point that is being typed, or null. */
  typing: string | null;
  onTypingEnd: () => void;
  marks?: ((pointed: Point | null) => ComponentChildren) | undefined;
  sketch: ReadonlySignal<Sketch | undefined> | undefined;
}

export function ViewerBoard({ analysis, aim, typing, onTypingEnd, marks, ...props }: ViewerBoardProps) {
  const sketch = props.sketch?.value;
  const slot = useRef<HTMLDivElement>(null);
  useWheel(slot, analysis);
  const scene = analysis.scene.value;
  const { grid } = analysis;
  const numbered = viewerSettings.current.value.numbers;
  const selection = aim.selection.value;
  const previewed =
    selection?.type === "preview" && selection.action.type === "place" ? selection.action.at : null;
  const position = useMemo(
    () => ({
      stones: scene.stones,
      last: scene.last,
      vacated: scene.vacated.map(([at, side]) => ({ at, side })),
      winningLines: scene.ending?.lines,
      winningDirections: scene.ending?.directions,
    }),
    [scene],
  );

  const { territory } = preferences.current.value;
  const layer = useMemo(() => layerOf(scene, territory), [scene, territory]);
  const notes = useMemo(
    () => (grid.size === NUMBERED ? notesOf(scene, numbered) : undefined),
    [scene, numbered],
  );

  function describe(at: Point): string[] {
    const number = scene.numbers.find(([point]) => point === at)?.[1];
    const branch = branchesAhead(scene).find((branch) => branch.at === at);
    return [
      ...(number === undefined ? [] : [t().viewer.move(number)]),
      ...scene.marks.filter((mark) => mark.at === at).map(markName),
      ...(branch ? [t().viewer.branches.named(branch.letter)] : []),
      ...(sketch ? describeSketch(sketch, at) : []),
    ];
  }

  return (
    <div ref={slot} class="board-slot" data-marking={aim.shape.value !== null}>
      <GameBoard
        board={analysis.header.game.board}
        surface={analysis.surface}
        layer={layer}
        notes={notes}
        sketch={sketch}
        position={position}
        deadPairs={scene.prospects.dead_pairs}
        forbidden={scene.prospects.forbidden}
        aim={aim}
        playing
        colour={scene.prospects.turn}
        meaning={`${analysis.stop.value.id} ${scene.marks.length}`}
        describe={describe}
        typing={typing}
        typedAction={aim.shape.value ? t().viewer.tools.mark : aim.pointUse?.name}
        onTypingEnd={onTypingEnd}
        onStones={(frame) => numbered && <MoveNumbers scene={scene} size={grid.size} frame={frame} />}
      >
        {(pointed) => (
          <>
            <BoardNotes
              scene={scene}
              size={grid.size}
              numbered={numbered}
              ghost={pointed === null ? null : aim.markAt(pointed)}
              covered={previewed}
            />
            {sketch && (
              <SketchMarks sketch={sketch} stones={scene.stones} onPoint={(at) => onPoint(at, grid.size)} />
            )}
            {marks?.(pointed)}
          </>
        )}
      </GameBoard>
    </div>
  );
}
