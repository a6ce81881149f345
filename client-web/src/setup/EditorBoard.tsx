import { useSignal } from "@preact/signals";
import { Board } from "../board/Board";
import { BoardInput } from "../board/BoardInput";
import { isBlocked, type Point, portalAt } from "../board/grid";
import { Cross, FaultMark, KeyboardCursor } from "../board/marks";
import { pointName } from "../board/pointNames";
import { Portal, Wall } from "../board/Terrain";
import { describeTerrainAt } from "../board/terrainWords";
import { t } from "../i18n/language";
import { MAX_PORTAL_PAIRS } from "../wire/generated";
import type { Editor } from "./editor";
import type { SetupForm } from "./form";

const NO_STONES: Point[][] = [];

interface EditorBoardProps {
  form: SetupForm;
  editor: Editor;
  /** Each side's points, in place of those that the game starts from. */
  stones?: readonly (readonly Point[])[];
}

/** The board that is being built, with what the tool would do and the cells at fault. */
export function EditorBoard({ form, editor, stones }: EditorBoardProps) {
  const grid = form.grid.value;
  const { size } = grid;
  const { start } = form.draft.value;
  const hover = useSignal<Point | null>(null);
  const cursor = useSignal<Point | null>(null);
  const tool = editor.tool.value;
  const firstEnd = editor.firstEnd.value;
  const pointed = cursor.value ?? hover.value;
  const free = pointed !== null && pointed !== firstEnd && !isBlocked(grid, pointed) ? pointed : null;
  const erasing = tool === "erase" && pointed !== null && free === null;
  const doomed = erasing ? [pointed, portalAt(grid, pointed)?.partner ?? []].flat() : [];
  const nextPair = grid.portals.length;
  const atFault = (editor.refusal.value ?? form.fault.value)?.points ?? [];

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape" && firstEnd !== null) editor.reset();
    else if (["Delete", "Backspace"].includes(event.key) && cursor.value !== null)
      editor.press(cursor.value, "erase");
    else return;
    event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the keys after a click, which the board gives up.
    <div
      class="editor-board"
      tabIndex={-1}
      onMouseDown={(event) => event.currentTarget.focus({ preventScroll: true })}
      onKeyDown={onKeyDown}
    >
      <BoardInput
        size={size}
        keys={t().setup.editor.keys}
        cursor={cursor.value}
        start={firstEnd}
        pointing={pointed !== null && (tool !== "erase" || erasing)}
        onCursor={(at) => {
          cursor.value = at;
        }}
        onHover={(at) => {
          hover.value = at;
        }}
        onPress={(at) => editor.press(at)}
        onEnter={(at) => {
          editor.press(at);
          return true;
        }}
      >
        <Board
          size={size}
          labelled
          stones={stones ?? (start?.kept ? start.position.stones : NO_STONES)}
          terrain={grid}
        >
          {free !== null && tool === "wall" && <Wall at={free} size={size} look="ghost" />}
          {free !== null && tool === "portal" && nextPair < MAX_PORTAL_PAIRS && (
            <Portal at={free} size={size} index={nextPair} look="ghost" />
          )}
          {firstEnd !== null && <Portal at={firstEnd} size={size} index={nextPair} look="pending" />}
          {doomed.map((at) => (
            <Cross key={at} at={at} size={size} look="doomed" />
          ))}
          {[...new Set(atFault)].map((at) => (
            <FaultMark key={at} at={at} size={size} />
          ))}
          {cursor.value !== null && <KeyboardCursor at={cursor.value} size={size} />}
        </Board>
      </BoardInput>
      {/* Its own live region, since the page's is inert behind a dialog. */}
      <p class="visually-hidden" aria-live="polite">
        {cursor.value !== null &&
          `${pointName(cursor.value, size)}, ${describeTerrainAt(grid, cursor.value) ?? t().board.empty}`}
      </p>
    </div>
  );
}
