import { t } from "../i18n/language";
import { FeedStatus, NoLiveGames, PlayingList, WaitingList } from "../live/LiveRooms";
import { useLiveFeed } from "../live/useLiveFeed";
import { Link } from "../shell/Link";

/** One row of each on a desktop. */
const PLAYING_SHOWN = 4;
const WAITING_SHOWN = 2;

/** The first few of the live games. */
export function LiveGames() {
  const feed = useLiveFeed();
  const list = feed.list.value;
  const playing = list?.playing.slice(0, PLAYING_SHOWN) ?? [];
  const waiting = list?.waiting.slice(0, WAITING_SHOWN) ?? [];
  const empty = playing.length + waiting.length === 0;
  return (
    <section class="stack" aria-labelledby="live-games">
      <div class="section-head">
        <h2 id="live-games">{t().live.title}</h2>
        <div class="section-links small">
          {playing.length > 0 && <Link to="live/top">{t().live.top}</Link>}
          {!empty && <Link to="live">{t().live.seeAll}</Link>}
        </div>
      </div>
      <FeedStatus feed={feed} />
      {list && empty && <NoLiveGames heading="h3" />}
      {playing.length > 0 && <PlayingList games={playing} />}
      {waiting.length > 0 && <WaitingList games={waiting} />}
    </section>
  );
}
