/** What the viewer writes on a board: the letters of branches, and marks. */

import { ownerOf, type Point } from "../board/grid";
import { NumberCover, onPoint, square } from "../board/marks";
import { useLook } from "../look/current";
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
const TILE = square(0.66, 0.16);
const FRAME = square(0.84, 0.2);

/** On paper a mark is a badge, in the corner of a cell that holds a symbol. */
const IN_CORNER = "translate(.22 -.22) scale(.66)";

/** On a stone a ring is the last move, so a shape there is filled in, and smaller to leave the stone its colour. */
const SOLID = "scale(.72)";

/** The height of one, two, three and more characters, in hundredths of a cell. */
const TEXT_SIZES = [58, 50, 40, 30];

interface BoardNotesProps {
  scene: Scene;
  size: number;
  /** Whether `MoveNumbers` lie under it. */
  numbered: boolean;
  /** The mark that a press would make. */
  ghost: Mark | null;
  /** A point whose letter gives way to a ghost stone. */
  covered: Point | null;
}

export function BoardNotes({ scene, size, numbered, ghost, covered }: BoardNotesProps) {
  const { marks, stones, last } = scene;
  const paper = useLook().theme === "paper";
  const branches = branchesAhead(scene);
  const marked = new Set(marks.map(({ at }) => at));
  const place = (at: Point) => {
    const side = ownerOf(stones, at);
    return { transform: onPoint(at, size), "data-point": at, "data-side": side < 0 ? undefined : side };
  };
  const drawn = (mark: Mark, look?: "ghost") => {
    const vacant = ownerOf(stones, mark.at) < 0;
    const solid = !vacant && !paper && mark.shape !== "cross";
    return (
      <g key={mark.at} class="note-mark" data-shape={mark.shape} data-look={look} {...place(mark.at)}>
        {vacant && <NumberCover />}
        <g transform={paper && !vacant ? IN_CORNER : undefined}>
          {paper ? <rect class="note-badge" {...square(0.8, 0.16)} /> : vacant && <circle r="0.4" />}
          {mark.shape === "label" ? (
            <Writing text={mark.text} scale={paper ? 0.86 : 1} />
          ) : (
            <path d={OUTLINES[mark.shape]} data-solid={solid} transform={solid ? SOLID : undefined} />
          )}
        </g>
      </g>
    );
  };
  return (
    <g
      class="board-notes"
      data-numbered={numbered}
      data-hides-last={!paper && last !== null && (numbered || marked.has(last))}
    >
      {marks.map((mark) => drawn(mark))}
      {branches.map(
        ({ node, at, letter, next }) =>
          at !== null &&
          at !== covered && (
            <g key={node.id} class="note-branch" data-next={next} data-marked={marked.has(at)} {...place(at)}>
              {!marked.has(at) && <NumberCover />}
              <rect class="note-tile" {...(marked.has(at) ? FRAME : TILE)} />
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
  const squeezed = length > TEXT_SIZES.length;
  return (
    <text
      transform="scale(0.01)"
      font-size={heightOf(length) * scale}
      textLength={squeezed ? 96 : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {text}
    </text>
  );
}

export function heightOf(characters: number): number {
  return TEXT_SIZES[Math.min(characters, TEXT_SIZES.length) - 1] ?? 0;
}
