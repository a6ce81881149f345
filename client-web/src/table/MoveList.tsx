import { Undo2, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { StoneIcon } from "../board/Stone";
import { upheavalText } from "../go/words";
import { t } from "../i18n/language";
import { type History, type Move, numberOf, turnsOf, type Variation } from "./history";
import type { Table } from "./table";
import { eventText, shortText } from "./wording";

/** The game's turns, and what was taken back. The list is one tab stop, and each variation one more. */
export function MoveList({ table: { view, lookback, size }, onShow }: { table: Table; onShow?: () => void }) {
  const list = useRef<HTMLOListElement>(null);
  const { start } = view.game.setup;
  const sides = view.game.seats.length;
  const columns = sides === 3 ? 3 : 2;
  // An opening has one player set stones of both colours, so between two it goes by turns.
  const columnOf = ({ turn, event }: Move) => (sides > 2 ? event.side : turn + (start?.turn ?? 0)) % columns;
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
    const [first] = moves;
    const choice = standsApart(first);
    return (
      <li key={first.id} class={choice ? "colour-choice" : "turn"} data-column={columnOf(first)}>
        {!choice && <span class="move-number quiet">{numberOf(first)}</span>}
        {!choice && <StoneIcon side={first.event.side} />}
        <div>
          {moves.map((move) => (
            <button
              key={move.id}
              type="button"
              tabIndex={move.id === current || move === entrance ? 0 : -1}
              aria-current={move.id === current}
              aria-label={eventText(move.event, size) ?? upheavalText(move.event, size) ?? undefined}
              title={upheavalText(move.event, size) ?? undefined}
              onClick={() => {
                lookback.show(move);
                onShow?.();
              }}
            >
              {move.event.type === "removed" && <X />}
              {shortText(move.event, size)}
              {move.taken && <small class="quiet">×{move.taken}</small>}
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
          {itemsOf(moves.slice(kept)).map((each) => turn(each, moves[kept]))}
        </ol>
      </li>
    );
  }

  // All is in the order in which it was played, so a variation comes before the move that replaced it.
  const items = [
    ...itemsOf(history.main).map((moves) => ({ at: moves[0].id, item: turn(moves) })),
    ...history.variations.map((undone) => ({ at: forkOf(undone, history), item: variation(undone) })),
  ];
  return (
    <ol ref={list} class="move-list" data-columns={columns} aria-label={t().moves.title}>
      {start && (
        <li class="move-start">
          <button
            type="button"
            tabIndex={current === undefined ? 0 : -1}
            aria-current={current === undefined}
            onClick={() => {
              lookback.show(undefined);
              onShow?.();
            }}
          >
            {t().position.start}
          </button>
        </li>
      )}
      {items.sort((one, other) => one.at - other.at).map(({ item }) => item)}
    </ol>
  );
}

/** Whether it is nobody's turn: a choice of colour, a betrayal or a retirement. */
function standsApart({ event }: Move): boolean {
  return ["chose", "betrayed", "retired"].includes(event.type);
}

/** The turns, each followed by what stands apart from it. */
function itemsOf(moves: readonly Move[]): [Move, ...Move[]][] {
  return turnsOf(moves).flatMap((turn) => {
    const choices = turn.filter(standsApart);
    return [...turnsOf(turn.filter((move) => !choices.includes(move))), ...turnsOf(choices)];
  });
}

/** The place in the record at which a variation leaves the game as it now stands. */
function forkOf({ moves }: Variation, { main }: History): number {
  return moves.find(({ id }, index) => id !== main[index]?.id)?.id ?? 0;
}
