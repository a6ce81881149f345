import { Bot, Pencil, Trophy, WifiOff, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { StoneIcon } from "../board/Stone";
import { levelText } from "../computer/levels";
import { ScoreButton, ScoreDialog } from "../go/Score";
import { t } from "../i18n/language";
import type { GoSide, Seat } from "../wire/generated";
import { Clock } from "./Clock";
import type { Table } from "./table";
import { playerName } from "./wording";

interface PlayersProps {
  table: Table;
  onRename: (seat: Seat) => void;
  /** Makes the score a way to the games behind it. */
  onScore: (() => void) | undefined;
}

/** A card for each player, by seat, so that nobody changes place when the colours do. */
export function Players({ table, onRename, onScore }: PlayersProps) {
  const { view, session, lookback } = table;
  const text = t().players;
  const undecided = view.hints.opening !== null;
  const reader = session.shared ? null : session.seat.value;
  const [counting, setCounting] = useState(false);
  const [{ setup, result }, { go }] = [view.game, view.hints];
  return (
    <>
      <ul
        class="players"
        data-shared={session.shared}
        data-many={view.seats.length > 2}
        aria-label={text.title}
      >
        {view.seats.map(({ online, computer }, seat) => {
          const side = view.game.seats.indexOf(seat);
          const own = !computer && session.holds(seat);
          const here = own ? session.link.value !== "lost" : online;
          const name = (
            <bdi class="player-name clipped">
              {computer ? t().computer.name : playerName(view, seat, reader)}
            </bdi>
          );
          const wins = view.score.wins[seat] ?? 0;
          const captures = lookback.position.value?.captures[side] ?? 0;
          const standing = go?.sides[side];
          return (
            <li key={seat} class="player card" aria-current={view.game.turn === side}>
              <div data-timed={view.game.clock.kind !== "none"}>
                {undecided ? (
                  <span class="player-order" aria-hidden="true">
                    {side + 1}
                  </span>
                ) : (
                  <StoneIcon side={side} />
                )}
                <div class="player-who">
                  {own ? (
                    <button type="button" title={text.rename} onClick={() => onRename(seat)}>
                      {name}
                      <Pencil />
                      <span class="visually-hidden">{text.rename}</span>
                    </button>
                  ) : (
                    name
                  )}
                </div>
                <p class="player-facts quiet">
                  {computer && (
                    <span class="player-level" title={levelText(computer)}>
                      <Bot />
                      <span class="clipped">{levelText(computer)}</span>
                    </span>
                  )}
                  {!session.shared && !computer && (
                    <span class="player-presence" data-online={here}>
                      {!here && <WifiOff />}
                      <span class="presence-words">{here ? text.online : text.away}</span>
                    </span>
                  )}
                  <span class="player-colour">{undecided ? text.inOrder(side) : t().common.side(side)}</span>
                  {view.game.setup.rules === "omok" && (
                    <span class="player-captures" title={text.captures(captures)}>
                      <span class="in-brief" aria-hidden="true">
                        <X />
                        {captures}
                      </span>
                      <span class="in-words">{text.captures(captures)}</span>
                    </span>
                  )}
                  {standing && <GoFacts standing={standing} />}
                </p>
                {go ? (
                  <ScoreButton side={side} sides={go.sides} onPress={() => setCounting(true)} />
                ) : (
                  <p class="player-score" title={text.wins(wins)}>
                    <b aria-hidden="true">
                      <Trophy />
                      {wins}
                    </b>
                    <span class="visually-hidden">{text.wins(wins)}</span>
                    {view.score.ties > 0 && <small class="quiet">{text.ties(view.score.ties)}</small>}
                    {onScore && (
                      <button
                        type="button"
                        title={t().review.earlier}
                        aria-label={t().review.earlier}
                        onClick={onScore}
                      />
                    )}
                  </p>
                )}
                <Clock table={table} seat={seat} />
              </div>
            </li>
          );
        })}
      </ul>
      {counting && go && setup.rules === "go" && (
        <ScoreDialog
          setup={setup}
          sides={go.sides}
          over={result !== null}
          onClose={() => setCounting(false)}
        />
      )}
    </>
  );
}

function GoFacts({ standing: { retired, agrees, supply } }: { standing: GoSide }) {
  const text = t().go;
  const fact = retired ? text.out : agrees ? text.accepted : supply !== null && text.left(supply);
  return fact ? <span class="player-captures">{fact}</span> : null;
}
