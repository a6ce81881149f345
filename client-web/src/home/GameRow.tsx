import { EyeOff, Presentation } from "lucide-preact";
import { SmallBoard } from "../board/SmallBoard";
import { StoneIcon } from "../board/Stone";
import { computerName } from "../computer/levels";
import { currentLanguage, t } from "../i18n/language";
import { timeAgo } from "../i18n/timeAgo";
import { describeGame } from "../setup/describe";
import { Link } from "../shell/Link";
import { roomPath } from "../shell/paths";
import { resultText } from "../table/wording";
import { Button } from "../ui/Button";
import type { MyRoom, Side } from "../wire/generated";
import { hide } from "./hiddenGames";
import "./gameRow.css";

/** Whether it is the reader's turn. */
export function calls(game: MyRoom): boolean {
  return game.turn !== null && game.turn === sideOf(game);
}

export function GameRow({ game }: { game: MyRoom }) {
  const { setup, score } = game;
  const side = sideOf(game);
  const title = titleOf(game);
  const wins = [...score.wins.slice(game.seat ?? 0), ...score.wins.slice(0, game.seat ?? 0)];
  return (
    <li class="game-row card" data-calls={calls(game)}>
      <Link to={roomPath(game.room)}>
        <SmallBoard board={setup.board} chart={game.chart} stones={game.stones} />
        <div>
          <h3 class="clipped">{title}</h3>
          <p class="game-row-state small">
            {side === null ? <Presentation /> : <StoneIcon side={side} />}
            <span class="visually-hidden">
              {side === null ? t().home.hosting : t().lobby.youPlay(t().common.side(side))}.
            </span>
            {stateOf(game)}
          </p>
          <p class="quiet small">
            {`${describeGame(setup)} · `}
            {wins.some((games) => games > 0) && `${wins.join("–")} · `}
            {timeAgo(Date.now() - game.updated_at, currentLanguage())}
          </p>
        </div>
      </Link>
      <Button class="plain" icon={EyeOff} label={t().home.hide(title)} onPress={() => hide(game)} />
    </li>
  );
}

/** None for a host. */
function sideOf({ seat, seats }: MyRoom): Side | null {
  return seat === null ? null : seats.indexOf(seat);
}

function titleOf(game: MyRoom): string {
  const { seat, computers, started, result } = game;
  const names = game.names.map((name, each) => computerName(computers?.[each]) ?? name);
  const { home, players } = t();
  if (seat === null) {
    return started
      ? names.map((name, each) => name ?? players.numbered(each + 1)).join(" – ")
      : home.hostedGame;
  }
  if (!started && !result) return home.openInvite;
  const lone = names.length === 2 && computerName(computers?.[1 - seat]);
  if (lone) return lone;
  const opponent = names.filter((name, other) => name && other !== seat).join(", ");
  return opponent ? home.versus(opponent) : home.unnamedGame;
}

function stateOf(game: MyRoom): string {
  const { home, lobby, status, common } = t();
  const side = sideOf(game);
  if (game.result) return game.started ? resultText(game.result, side) : home.cancelled;
  if (game.turn === null && game.started) return t().go.status.counting;
  if (game.turn === null) return side === null ? home.waitingForPlayers : lobby.waiting;
  if (side === null) return home.toMove(common.side(game.turn));
  return calls(game) ? status.yourTurn : home.theirTurn;
}
