import { EyeOff } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { StoneIcon } from "../board/Stone";
import { currentLanguage, explain, t } from "../i18n/language";
import { timeAgo } from "../i18n/timeAgo";
import { Link } from "../shell/Link";
import { resultText } from "../table/wording";
import { Button, Spinner } from "../ui/Button";
import { ErrorNote } from "../ui/Note";
import { fetchMyRooms } from "../wire/api";
import type { MyRoom } from "../wire/generated";
import { useRequest } from "../wire/useRequest";
import { hide, isHidden, unhide } from "./hiddenGames";

export function YourGames() {
  const [games, setGames] = useState<MyRoom[] | null>(null);
  const { problem, run } = useRequest();
  const refresh = () => void run(async () => setGames(await fetchMyRooms()));
  useEffect(() => {
    const refreshIfVisible = () => document.visibilityState === "visible" && refresh();
    refresh();
    document.addEventListener("visibilitychange", refreshIfVisible);
    return () => document.removeEventListener("visibilitychange", refreshIfVisible);
  }, []);
  const hidden = games?.filter(isHidden) ?? [];
  const shown = games?.filter((game) => !isHidden(game)) ?? [];

  return (
    <section class="your-games stack" aria-labelledby="your-games">
      <h2 id="your-games">{t().home.yourGames}</h2>
      {problem && (
        <div class="row">
          <ErrorNote>{explain(problem)}</ErrorNote>
          <Button onPress={refresh}>{t().common.retry}</Button>
        </div>
      )}
      {!games && !problem && (
        <p class="row quiet" role="status">
          <Spinner /> {t().common.loading}
        </p>
      )}
      {games?.length === 0 && (
        <div class="no-games">
          <span>
            <StoneIcon side={0} /> <StoneIcon side={1} />
          </span>
          <h3>{t().home.noGames}</h3>
          <p class="quiet small">{t().home.noGamesHint}</p>
        </div>
      )}
      {shown.length > 0 && (
        <ul>
          {shown.map((game) => (
            <GameRow key={game.room} game={game} />
          ))}
        </ul>
      )}
      {hidden.length > 0 && (
        <div>
          <Button class="small" onPress={() => unhide(hidden)}>
            {t().home.showHidden(hidden.length)}
          </Button>
        </div>
      )}
    </section>
  );
}

function GameRow({ game }: { game: MyRoom }) {
  const { seat, names, score, started, turn, result } = game;
  const side = game.seats.indexOf(seat);
  const opponent = names.findIndex((_, other) => other !== seat);
  const name = names[opponent];
  const title = !started ? t().home.openInvite : name ? t().home.versus(name) : t().home.unnamedGame;
  const ongoing = turn === side ? t().status.yourTurn : t().home.theirTurn;
  const state = !started ? t().lobby.waiting : result ? resultText(result, side) : ongoing;
  return (
    <li class="game-row card" data-calls={turn === side}>
      <Link to={`r/${game.room}`}>
        <Board size={game.setup.board.size} stones={game.stones} />
        <div>
          <h3 class="clipped">{title}</h3>
          <p class="game-row-state small">
            <StoneIcon side={side} />
            <span class="visually-hidden">{t().lobby.youPlay(t().common.side(side))}.</span>
            {state}
          </p>
          <p class="quiet small">
            {score.wins.some((wins) => wins > 0) && `${score.wins[seat]}–${score.wins[opponent]} · `}
            {timeAgo(Date.now() - game.updated_at, currentLanguage())}
          </p>
        </div>
      </Link>
      <Button class="plain" icon={EyeOff} label={t().home.hide(title)} onPress={() => hide(game)} />
    </li>
  );
}
