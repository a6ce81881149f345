import { useLayoutEffect, useState } from "preact/hooks";
import { SmallBoard } from "../board/SmallBoard";
import { StoneIcon } from "../board/Stone";
import type { RawRooms } from "../core/room";
import { currentLanguage, t } from "../i18n/language";
import { timeAgo } from "../i18n/timeAgo";
import { type GameEntry, library } from "../saved/library";
import { describeGame } from "../setup/describe";
import { Link } from "../shell/Link";
import { playerName } from "../table/wording";
import type { View } from "../wire/generated";
import { surfaceOf } from "../wire/messages";
import { resumeOf, tablePath } from "./address";
import { LocalRoom } from "./room";
import "../home/gameRow.css";

/** Older ones are under Games. */
const MOST_SHOWN = 3;

interface Waiting {
  entry: GameEntry;
  view: View;
}

/** The latest games that were left unfinished. */
export function Unfinished({ core }: { core: RawRooms }) {
  const [games, setGames] = useState<Waiting[]>([]);
  useLayoutEffect(() => {
    const list = () => void waitingGames(core).then(setGames);
    list();
    return library.watch(list);
  }, [core]);
  if (games.length === 0) return null;
  return (
    <>
      <h2>{t().local.unfinished}</h2>
      <ul class="local-games">
        {games.map((game) => (
          <Row key={game.entry.id} {...game} />
        ))}
      </ul>
      <h2>{t().local.another}</h2>
    </>
  );
}

function Row({ entry, view }: Waiting) {
  const { setup, stones, turn } = view.game;
  const players = view.seats.map((_, seat) => playerName(view, seat, null)).join(" – ");
  return (
    <li class="game-row card">
      <Link to={tablePath(entry.id)}>
        <SmallBoard board={setup.board} chart={surfaceOf(view.game)?.chart} stones={stones} />
        <div>
          <h3 class="clipped">{entry.name || players}</h3>
          {turn !== null && !view.hints.opening && (
            <p class="game-row-state small">
              <StoneIcon side={turn} />
              {t().home.toMove(t().common.side(turn))}
            </p>
          )}
          <p class="quiet small">
            {describeGame(setup)} · {timeAgo(Date.now() - entry.updatedAt, currentLanguage())}
          </p>
        </div>
      </Link>
    </li>
  );
}

async function waitingGames(core: RawRooms): Promise<Waiting[]> {
  const games: Waiting[] = [];
  for (const entry of await library.list()) {
    const resume = resumeOf(entry);
    const room = resume && !resume.over && games.length < MOST_SHOWN && LocalRoom.restore(core, resume);
    if (!room) continue;
    games.push({ entry, view: room.view() });
    room.close();
  }
  return games;
}
