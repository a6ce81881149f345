import { Eye } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { SmallBoard } from "../board/SmallBoard";
import { StoneIcon } from "../board/Stone";
import { computerName } from "../computer/levels";
import { t } from "../i18n/language";
import { roomKeys } from "../room/keys";
import { describeClock, describeGame, describeOptions, inBrief } from "../setup/describe";
import { Link } from "../shell/Link";
import { roomPath } from "../shell/paths";
import type { LiveRoom } from "../wire/generated";

/** A game in play, as a small board that moves. */
export function LiveCard({ game }: { game: LiveRoom }) {
  const { setup, seats, names, turn, spectators } = game;
  const board = useMemo(
    () => <SmallBoard board={setup.board} chart={game.chart} stones={game.stones} last={game.last} />,
    [game],
  );
  return (
    <li class="live-card card">
      <Link to={roomPath(game.room)}>
        {board}
        <div>
          {seats.map((seat, side) => (
            <p key={side} class="live-player small" data-moves={turn === side}>
              <StoneIcon side={side} />
              <span class="visually-hidden">{t().common.side(side)}: </span>
              <bdi class="clipped">
                {computerName(game.computers?.[seat]) ?? names[seat] ?? t().players.numbered(seat + 1)}
              </bdi>
            </p>
          ))}
        </div>
        <div class="live-facts quiet">
          <div>
            <p>{inBrief([describeGame(setup), ...describeOptions(setup)])}</p>
            <p>{describeClock(game.clock)}</p>
          </div>
          {spectators > 0 && (
            <p class="live-audience">
              <Eye />
              <span aria-hidden="true">{spectators}</span>
              <span class="visually-hidden">{t().players.watching(spectators)}</span>
            </p>
          )}
        </div>
      </Link>
    </li>
  );
}

/** A room with a free seat. Its page asks for a name before anyone is seated. */
export function WaitingCard({ game }: { game: LiveRoom }) {
  const { setup } = game;
  const own = roomKeys(game.room).current.value.token !== undefined;
  return (
    <li class="waiting-card card">
      <Link to={roomPath(game.room)}>
        <SmallBoard board={setup.board} chart={game.chart} stones={game.stones} />
        <div>
          <h3 class="clipped">{game.names.find((name) => name !== null) ?? t().live.anonymous}</h3>
          <p class="quiet small">
            {inBrief([describeGame(setup), ...describeOptions(setup)])} · {describeClock(game.clock)}
          </p>
        </div>
        <span class="button small">{own ? t().live.yours : t().live.join}</span>
      </Link>
    </li>
  );
}
