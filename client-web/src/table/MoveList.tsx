import { Undo2, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { StoneIcon } from "../board/Stone";
import { t } from "../i18n/language";
import { type History, type Move, turnsOf, type Variation } from "./history";
import type { Table } from "./table";
import { eventText, shortText } from "./wording";

/** The game's turns, and what was taken back. The list is one tab stop, and each variation one more. */
export function MoveList({ table: { lookback, size }, onShow }: { table: Table; onShow?: () => void }) {
  const list = useRef<HTMLOListElement>(null);
  const history = lookback.history.value;
  const current = lookback.moves.value[lookback.count.value - 1]?.id;
  useLayoutEffect(() => {
    const box = list.current;
    const button = box?.querySelector<HTMLElement>("[aria-current=true]");
    if (!box || !button) return;
    const centre = () => {
      box.scrollTop = button.offsetTop - (box.clientHeight - button.offsetHeight) / 2;
    };
    if (box.contains(document.activeElement)) button.focus({ preventScroll: true });
    centre();
    const resizes = new ResizeObserver(centre);
    resizes.observe(box);
    return () => resizes.disconnect();
  }, [current]);

  function turn(moves: [Move, ...Move[]], entrance?: Move) {
    return (
      <li key={moves[0].id} class="turn">
        <span class="move-number quiet">{moves[0].turn + 1}</span>
        <StoneIcon side={moves[0].event.side} />
        <div>
          {moves.map((move) => (
            <button
              key={move.id}
              type="button"
              tabIndex={move.id === current || move === entrance ? 0 : -1}
              aria-current={move.id === current}
              aria-label={eventText(move.event, size) ?? undefined}
              onClick={() => {
                lookback.show(move);
                onShow?.();
              }}
            >
              {move.event.type === "removed" && <X />}
              {shortText(move.event, size)}
            </button>
          ))}
        </div>
      </li>
    );
  }

  function variation({ id, moves, kept }: Variation) {
    return (
      <li key={id} class="variation">
        <Undo2 />
        <ol aria-label={t().moves.undone}>
          {turnsOf(moves.slice(kept)).map((each) => turn(each, moves[kept]))}
        </ol>
      </li>
    );
  }

  // Two turns make a row, and a variation comes under the row where it leaves the game.
  const turns = turnsOf(history.main);
  const rows = Array.from({ length: Math.max(1, Math.ceil(turns.length / 2)) }, (_, row) => row);
  const rowOf = (undone: Variation) => Math.min(rows.length - 1, Math.floor(forkOf(undone, history) / 2));
  const variationRows = history.variations.map(rowOf);
  return (
    <ol ref={list} class="move-list" aria-label={t().moves.title}>
      {rows.flatMap((row) => [
        ...turns.slice(2 * row, 2 * row + 2).map((moves) => turn(moves)),
        ...history.variations.filter((_, index) => variationRows[index] === row).map(variation),
      ])}
    </ol>
  );
}

/** The turn in which a variation leaves the game as it now stands. */
function forkOf({ moves }: Variation, { main }: History): number {
  return moves.find(({ id }, index) => id !== main[index]?.id)?.turn ?? 0;
}
