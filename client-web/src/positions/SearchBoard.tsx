import { useSignal } from "@preact/signals";
import { Board } from "../board/Board";
import { BoardInput } from "../board/BoardInput";
import { type Point, spotOf } from "../board/grid";
import { Cross, Crosshair, KeyboardCursor, NumberCover, onPoint, PairRing } from "../board/marks";
import { pointName } from "../board/pointNames";
import { Stone } from "../board/Stone";
import { describeTerrainAt } from "../board/terrainWords";
import { t } from "../i18n/language";
import { announce } from "../ui/announcer";
import { letterOf } from "../viewer/branches";
import type { NextMove } from "../wire/generated";
import type { Explorer, Tool } from "./explorer";
import type { Edit } from "./line";
import { describeEdit, editFor, LEADING_MOVES } from "./nextMoves";

interface SearchBoardProps {
  explorer: Explorer;
  moves: readonly NextMove[];
  /** The move that the table points at. */
  pointedMove: NextMove | null;
}

/** The position asked about, with what was played next. */
export function SearchBoard({ explorer, moves, pointedMove }: SearchBoardProps) {
  const search = explorer.search.value;
  const { size } = search.grid;
  const hover = useSignal<Point | null>(null);
  const cursor = useSignal<Point | null>(null);
  /** A first tap, which lapses when the search changes. */
  const tap = useSignal<{ at: Point; search: object } | null>(null);
  const tapped = tap.value?.search === search ? tap.value.at : null;
  const leading = moves.slice(0, LEADING_MOVES);

  const markedAt = (at: Point) =>
    explorer.tool.value === "alternate" ? leading.find(({ points }) => points.includes(at)) : undefined;

  function editAt(at: Point, tool?: Tool): Edit | null {
    const marked = tool === undefined && markedAt(at);
    return marked ? editFor(marked) : explorer.editAt(at, tool);
  }

  function play(at: Point, tool?: Tool): void {
    const edit = editAt(at, tool);
    if (!edit) return;
    explorer.play(edit);
    announce(describeEdit(edit, size));
  }

  function describe(at: Point): string {
    const owner = explorer.ownerOf(at);
    const held = owner === null ? describeTerrainAt(search.grid, at) : t().common.side(owner);
    const marked = markedAt(at);
    const played = marked ? [t().positions.games(marked.tally.games)] : [];
    return [pointName(at, size), held ?? t().board.empty, ...played].join(", ");
  }

  const pointed = tapped ?? cursor.value ?? hover.value;
  const preview = pointedMove ? editFor(pointedMove) : pointed === null ? null : editAt(pointed);
  const last = explorer.lastMove.value?.at ?? null;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it adds one key to those of the board inside.
    <div
      class="search-board"
      onKeyDown={({ key }) => {
        if (["Delete", "Backspace"].includes(key) && cursor.value !== null) play(cursor.value, "erase");
      }}
    >
      <BoardInput
        size={size}
        keys={t().positions.keys}
        cursor={cursor.value}
        start={last}
        pointing={preview !== null}
        onCursor={(at) => {
          cursor.value = at;
        }}
        onHover={(at) => {
          hover.value = at;
        }}
        onPress={(at, byTouch) => {
          if (!byTouch || at === tapped || markedAt(at)) play(at);
          else tap.value = editAt(at) && { at, search };
        }}
        onEnter={(at) => {
          play(at);
          return true;
        }}
      >
        <Board size={size} labelled stones={explorer.stones.value} last={last} terrain={search.grid}>
          {leading.map((move, rank) => (
            <NextMark key={rank} move={move} rank={rank} size={size} />
          ))}
          {pointedMove?.alike.flat().map((at, index) => (
            <circle key={index} class="mark-alike" cx={at % size} cy={spotOf(at, size).y} r="0.2" />
          ))}
          {tapped !== null && <Crosshair at={tapped} size={size} />}
          {preview?.map(({ at, side }) =>
            side === null ? (
              <Cross key={at} at={at} size={size} look="doomed" />
            ) : (
              <Stone key={at} at={at} side={side} size={size} look="ghost" />
            ),
          )}
          {cursor.value !== null && <KeyboardCursor at={cursor.value} size={size} />}
        </Board>
      </BoardInput>
      <p class="visually-hidden" aria-live="polite">
        {cursor.value !== null && describe(cursor.value)}
      </p>
    </div>
  );
}

function NextMark({ move, rank, size }: { move: NextMove; rank: number; size: number }) {
  const [first = 0, second = first] = move.points;
  if (move.type === "remove") return <PairRing pair={[first, second]} size={size} removable />;
  return (
    <g class="mark-next" data-point={first} transform={onPoint(first, size)}>
      <NumberCover />
      <circle r="0.38" />
      <text y="0.16">{letterOf(rank)}</text>
    </g>
  );
}
