import { Pencil } from "lucide-preact";
import { StoneIcon } from "../board/Stone";
import { t } from "../i18n/language";
import type { Table } from "./table";
import { playerName } from "./wording";

/** A card for each player, by seat, so that nobody changes place when the colours do. */
export function Players({ table, onRename }: { table: Table; onRename: () => void }) {
  const { view, session, lookback } = table;
  const text = t().players;
  return (
    <ul class="players" aria-label={text.title}>
      {view.seats.map(({ online }, seat) => {
        const side = view.game.seats.indexOf(seat);
        const own = seat === session.seat.value;
        const here = own ? session.link.value !== "lost" : online;
        const name = <bdi class="player-name clipped">{playerName(view, seat, session.seat.value)}</bdi>;
        const wins = view.score.wins[seat] ?? 0;
        return (
          <li key={seat} class="player card" aria-current={view.game.turn === side}>
            <StoneIcon side={side} />
            <div class="player-who">
              {own ? (
                <button type="button" title={text.rename} onClick={onRename}>
                  {name}
                  <Pencil />
                  <span class="visually-hidden">{text.rename}</span>
                </button>
              ) : (
                name
              )}
              <p class="player-facts quiet">
                <span class="player-presence" data-online={here}>
                  <span>{here ? text.online : text.away}</span>
                </span>
                <span class="player-colour">{t().common.side(side)}</span>
                <span class="clipped">{text.captures(lookback.position.value?.captures[side] ?? 0)}</span>
              </p>
            </div>
            <p class="player-score" title={text.wins(wins)}>
              <b aria-hidden="true">{wins}</b>
              <span class="visually-hidden">{text.wins(wins)}</span>
              {view.score.ties > 0 && <small class="quiet">{text.ties(view.score.ties)}</small>}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
