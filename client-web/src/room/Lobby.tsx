import type { ComponentChildren } from "preact";
import { Board } from "../board/Board";
import { StoneIcon } from "../board/Stone";
import { t } from "../i18n/language";
import { useTab } from "../shell/useTab";
import { OMOK_GRID_SIZE, type Seat, type View } from "../wire/generated";

interface LobbyProps {
  title: string;
  /** Null in a private room that this visitor cannot see yet. */
  view: View | null;
  /** The seat that the reader holds or is offered. */
  seat?: Seat | null;
  children: ComponentChildren;
}

/** The board beside a card, for every screen before the table. */
export function Lobby({ title, view, seat = null, children }: LobbyProps) {
  useTab(title);
  const size = view?.game.setup.board.size ?? OMOK_GRID_SIZE;
  const side = seat === null ? -1 : (view?.game.seats.indexOf(seat) ?? -1);
  return (
    <div class="lobby">
      <div class="board-slot">
        <Board size={size} labelled stones={view?.game.stones ?? []} />
      </div>
      <div class="lobby-card card stack">
        <div class="stack tight">
          <h1>{title}</h1>
          {view && (
            <ul class="lobby-facts quiet small">
              <li>
                {t().common.omok} {size}×{size}
              </li>
              <li>{t().lobby.noClock}</li>
              {side >= 0 && (
                <li>
                  <StoneIcon side={side} />
                  {t().lobby.youPlay(t().common.side(side))}
                </li>
              )}
            </ul>
          )}
        </div>
        {children}
      </div>
    </div>
  );
}
