import { useState } from "preact/hooks";
import { useRefresh } from "../archive/list/changes";
import { StoneIcon } from "../board/Stone";
import { explain, t } from "../i18n/language";
import { PeerRows, unfinishedPairings } from "../peer/PeerRows";
import { Button, Spinner } from "../ui/Button";
import { ErrorNote } from "../ui/Note";
import { fetchMyRooms } from "../wire/api";
import type { MyRoom } from "../wire/generated";
import { useRequest } from "../wire/useRequest";
import { calls, GameRow } from "./GameRow";
import { isHidden, unhide } from "./hiddenGames";

/** A long list is folded, so that the live games stay in reach. */
const FIRST_SHOWN = 6;

/** The games that wait for this player come first. */
export function YourGames() {
  const [games, setGames] = useState<MyRoom[] | null>(null);
  const { problem, run } = useRequest();
  const refresh = () => void run(async () => setGames(await fetchMyRooms()));
  useRefresh(refresh, null);
  const [unfolded, setUnfolded] = useState(false);
  const peers = unfinishedPairings();
  const hidden = games?.filter(isHidden) ?? [];
  const shown = (games ?? [])
    .filter((game) => !isHidden(game))
    .sort((a, b) => Number(calls(b)) - Number(calls(a)));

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
      {games?.length === 0 && peers.length === 0 && (
        <div class="empty">
          <span>
            <StoneIcon side={0} /> <StoneIcon side={1} />
          </span>
          <h3>{t().home.noGames}</h3>
          <p class="quiet small">{t().home.noGamesHint}</p>
        </div>
      )}
      {shown.length + peers.length > 0 && (
        <ul>
          <PeerRows pairings={peers} />
          {(unfolded ? shown : shown.slice(0, FIRST_SHOWN)).map((game) => (
            <GameRow key={game.room} game={game} />
          ))}
        </ul>
      )}
      {(hidden.length > 0 || shown.length > FIRST_SHOWN) && (
        <div class="row">
          {shown.length > FIRST_SHOWN && (
            <Button class="small" onPress={() => setUnfolded(!unfolded)}>
              {unfolded ? t().home.showFewer : t().home.showAll(shown.length)}
            </Button>
          )}
          {hidden.length > 0 && (
            <Button class="small" onPress={() => unhide(hidden)}>
              {t().home.showHidden(hidden.length)}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
