import { Bands } from "../board/Bands";
import { type Frame, spotOf, viewBoxOf } from "../board/grid";
import { useLook } from "../look/current";
import type { Scene } from "../wire/generated";
import { heightOf } from "./BoardNotes";

interface MoveNumbersProps {
  scene: Scene;
  size: number;
  frame: Frame;
}

/** The number on each stone, in hundredths of a cell, since browsers round very small font sizes. */
export function MoveNumbers({ scene: { marks, stones, numbers, last }, size, frame }: MoveNumbersProps) {
  const paper = useLook().theme === "paper";
  const marked = new Set(marks.map(({ at }) => at));
  const owners: number[] = [];
  for (const [side, points] of stones.entries()) for (const at of points) owners[at] = side;
  const pieces = numbers.map(([at, number]) => ({
    at,
    number,
    signature:
      ((number * stones.length + (owners[at] ?? 0)) * 2 + Number(at === last)) * 2 + Number(marked.has(at)),
  }));
  function draw({ at, number }: (typeof pieces)[number]) {
    const spot = spotOf(at, size);
    const [x, y] = [100 * spot.x, 100 * spot.y];
    return (
      <g key={at} class="note-number" data-point={at} data-side={owners[at]} data-last={at === last}>
        {paper
          ? !marked.has(at) && <rect x={x - 44} y={y - 44} width="88" height="88" />
          : at === last && <circle cx={x} cy={y} r="41" />}
        {!marked.has(at) && (
          <text x={x} y={y} font-size={0.92 * heightOf(String(number).length)}>
            {number}
          </text>
        )}
      </g>
    );
  }
  return (
    <Bands
      name="board-notes"
      viewBox={viewBoxOf(frame, 100)}
      pieces={pieces}
      draw={draw}
      inputs={[size, paper]}
    />
  );
}
