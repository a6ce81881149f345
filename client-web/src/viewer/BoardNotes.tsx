/** What the viewer writes on a board: move numbers, the letters of branches, and marks. */

import { ownerOf, type Point, spotOf } from "../board/grid";
import type { Mark, Scene } from "../wire/generated";
import { branchesAhead } from "./branches";
import "./boardNotes.css";

const OUTLINES = {
  circle: "M-.28 0a.28 .28 0 1 0 .56 0a.28 .28 0 1 0 -.56 0",
  triangle: "M0 -.31L.28 .19H-.28Z",
  square: "M-.23 -.23H.23V.23H-.23Z",
  cross: "M-.22 -.22L.22 .22M.22 -.22L-.22 .22",
};

/** A branch is square, so that nobody takes it for a stone. */
const TILE = { x: -0.33, y: -0.33, width: 0.66, height: 0.66, rx: 0.16 };
const FRAME = { x: -0.42, y: -0.42, width: 0.84, height: 0.84, rx: 0.2 };

/** The height of one, two, three and more characters, in hundredths of a cell. */
const TEXT_SIZES = [58, 50, 40, 30];

interface BoardNotesProps {
  scene: Scene;
  size: number;
  numbered: boolean;
  /** The mark that a press would make. */
  ghost: Mark | null;
  /** A point whose letter gives way to a ghost stone. */
  covered: Point | null;
}

export function BoardNotes({ scene, size, numbered, ghost, covered }: BoardNotesProps) {
  const { marks, stones, numbers, last } = scene;
  const branches = branchesAhead(scene);
  const marked = new Set(marks.map(({ at }) => at));
  const place = (at: Point) => {
    const { x, y } = spotOf(at, size);
    const side = ownerOf(stones, at);
    return { transform: `translate(${x} ${y})`, "data-point": at, "data-side": side < 0 ? undefined : side };
  };
  const drawn = (mark: Mark, look?: "ghost") => (
    <g key={mark.at} class="note-mark" data-shape={mark.shape} data-look={look} {...place(mark.at)}>
      <circle r="0.4" />
      {mark.shape === "label" ? <Writing text={mark.text} /> : <path d={OUTLINES[mark.shape]} />}
    </g>
  );
  return (
    <g
      class="board-notes"
      data-numbered={numbered}
      data-hides-last={last !== null && (numbered || marked.has(last))}
    >
      {numbered &&
        numbers.map(([at, number]) => (
          <g key={at} class="note-number" {...place(at)}>
            {at === last && <circle r="0.41" />}
            {!marked.has(at) && <Writing text={String(number)} scale={0.92} />}
          </g>
        ))}
      {marks.map((mark) => drawn(mark))}
      {branches.map(
        ({ node, at, letter, next }) =>
          at !== null &&
          at !== covered && (
            <g key={node.id} class="note-branch" data-next={next} data-marked={marked.has(at)} {...place(at)}>
              <rect {...(marked.has(at) ? FRAME : TILE)} />
              {!marked.has(at) && <Writing text={letter} scale={0.86} />}
            </g>
          ),
      )}
      {ghost && !marked.has(ghost.at) && drawn(ghost, "ghost")}
    </g>
  );
}

/** Browsers round very small font sizes, so it is set large and scaled down. A long text is squeezed into its cell. */
function Writing({ text, scale = 1 }: { text: string; scale?: number }) {
  const { length } = [...text];
  const height = TEXT_SIZES[Math.min(length, TEXT_SIZES.length) - 1] ?? 0;
  const squeezed = length > TEXT_SIZES.length;
  return (
    <text
      transform="scale(0.01)"
      font-size={height * scale}
      textLength={squeezed ? 96 : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {text}
    </text>
  );
}
