import { X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pointsName } from "../board/pointNames";
import { StoneIcon } from "../board/Stone";
import { t } from "../i18n/language";
import { type Move, turnsOf } from "./history";
import type { Table } from "./table";
import { eventText } from "./wording";

/** The game's turns, each with its stone and removals. The list is one tab stop; the arrows step through it. */
export function MoveList({ table: { lookback, size } }: { table: Table }) {
  const list = useRef<HTMLOListElement>(null);
  const current = lookback.count.value;
  useLayoutEffect(() => {
    const box = list.current;
    const button = box?.querySelector<HTMLElement>("[aria-current=true]");
    if (!box || !button) return;
    const centre = () => {
      box.scrollTop = button.offsetTop - (box.clientHeight - button.offsetHeight) / 2;
    };
    centre();
    if (box.contains(document.activeElement)) button.focus({ preventScroll: true });
    addEventListener("resize", centre);
    return () => removeEventListener("resize", centre);
  }, [current]);

  return (
    <ol ref={list} class="move-list" aria-label={t().moves.title}>
      {turnsOf(lookback.moves.value).map((moves, turn) => (
        <li key={turn}>
          <span class="move-number quiet">{turn + 1}</span>
          <StoneIcon side={moves[0]?.event.side ?? 0} />
          <div>
            {moves.map(({ number, event }) => (
              <button
                key={number}
                type="button"
                tabIndex={number === current ? 0 : -1}
                aria-current={number === current}
                aria-label={eventText(event, size) ?? undefined}
                onClick={() => lookback.show(number)}
              >
                {event.type === "removed" && <X />}
                {shortText(event, size)}
              </button>
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}

function shortText(event: Move["event"], size: number): string {
  if (event.type === "passed") return t().actions.kinds.pass;
  return pointsName(event.type === "placed" ? [event.at] : event.points, size);
}
