import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Board } from "../board/Board";
import { StoneIcon } from "../board/Stone";
import { gridIn, opensWithSwap2 } from "../board/surface";
import { LazySurface } from "../go/LazySurface";
import { t } from "../i18n/language";
import { describeClock, describeGame, describeOptions } from "../setup/describe";
import { useTab } from "../shell/useTab";
import { useFocusRescue } from "../ui/useFocusRescue";
import { type GameView, OMOK_GRID_SIZE, type Seat, type View } from "../wire/generated";
import { surfaceOf } from "../wire/messages";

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
  const heading = useRef<HTMLHeadingElement>(null);
  useFocusRescue(() => heading.current?.focus({ preventScroll: true }));
  const grid = view ? gridIn(view.game.setup.board) : undefined;
  return (
    <div class="lobby">
      <div class="board-slot">
        {view && !grid ? (
          <LazySurface
            board={view.game.setup.board}
            surface={surfaceOf(view.game)}
            stones={view.game.stones}
          />
        ) : (
          <Board
            size={grid?.size ?? OMOK_GRID_SIZE}
            terrain={grid}
            labelled
            stones={view?.game.stones ?? []}
          />
        )}
      </div>
      <div class="lobby-card card stack">
        <div class="stack tight">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {view && <Facts game={view.game} seat={seat} />}
        </div>
        {children}
      </div>
    </div>
  );
}

/** The game, the board, the clock, and the reader's part in it. */
function Facts({ game: { setup, clock, seats, started }, seat }: { game: GameView; seat: Seat | null }) {
  const side = seat === null ? -1 : seats.indexOf(seat);
  const { lobby, common, position } = t();
  // In Swap2 nobody has a colour until the opening is over.
  const swap2 = opensWithSwap2(setup);
  return (
    <ul class="lobby-facts quiet small">
      {[describeGame(setup), ...describeOptions(setup), describeClock(clock)].map((fact) => (
        <li key={fact}>{fact}</li>
      ))}
      {setup.start && !started && <li>{position.movesFirst(common.side(setup.start.turn))}</li>}
      {side >= 0 && swap2 && <li>{side === 0 ? lobby.youOpen : lobby.youAnswer}</li>}
      {side >= 0 && !swap2 && (
        <li>
          <StoneIcon side={side} />
          {lobby.youPlay(common.side(side))}
        </li>
      )}
    </ul>
  );
}
