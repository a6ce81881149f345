import { useMemo } from "preact/hooks";
import { SmallBoard } from "../board/SmallBoard";
import type { RawPeers } from "../core/peer";
import { currentLanguage, t } from "../i18n/language";
import { timeAgo } from "../i18n/timeAgo";
import { describeGame } from "../setup/describe";
import { Link } from "../shell/Link";
import { playerName } from "../table/wording";
import { surfaceOf } from "../wire/messages";
import { pairingPath } from "./address";
import { knownPairings, visited } from "./memory";
import { glance } from "./shelf";
import "../home/gameRow.css";

/** The games that wait to be finished with other friends. */
export function OtherPairings({ core, except }: { core: RawPeers; except: string }) {
  const unfinished = useMemo(
    () =>
      knownPairings().flatMap(({ id, at }) => {
        const seen = id === except ? undefined : glance(core, id);
        return seen && !seen.stopped && seen.view.game.started && !seen.view.game.result
          ? { id, at, ...seen }
          : [];
      }),
    [core, except, visited.current.value],
  );
  if (unfinished.length === 0) return null;
  return (
    <section class="stack tight">
      <h2>{t().local.unfinished}</h2>
      <ul class="stack tight">
        {unfinished.map(({ id, at, view, seat }) => (
          <li key={id} class="game-row card">
            <Link to={pairingPath(id)}>
              <SmallBoard
                board={view.game.setup.board}
                chart={surfaceOf(view.game)?.chart}
                stones={view.game.stones}
              />
              <div>
                <h3 class="clipped">{playerName(view, 1 - seat, seat)}</h3>
                <p class="quiet small">
                  {describeGame(view.game.setup)} · {timeAgo(Date.now() - at, currentLanguage())}
                </p>
              </div>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
