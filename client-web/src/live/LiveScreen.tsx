import { Tv } from "lucide-preact";
import { t } from "../i18n/language";
import { Link } from "../shell/Link";
import { useTab } from "../shell/useTab";
import { FeedStatus, NoLiveGames, PlayingList, WaitingList } from "./LiveRooms";
import { useLiveFeed } from "./useLiveFeed";

/** Every public room: those that wait for an opponent, and those being played. */
export function LiveScreen() {
  const feed = useLiveFeed();
  const text = t().live;
  useTab(text.title);
  const list = feed.list.value;
  const { playing = [], waiting = [], total = 0 } = list ?? {};
  const empty = playing.length + waiting.length === 0;
  return (
    <div class="live-page">
      <div class="section-head">
        <h1>{text.title}</h1>
        {playing.length > 0 && (
          <Link to="live/top" class="button primary">
            <Tv /> {text.top}
          </Link>
        )}
      </div>
      <FeedStatus feed={feed} />
      {list && empty && (
        <NoLiveGames heading="h2">
          <Link to="new" class="button primary">
            {text.start}
          </Link>
        </NoLiveGames>
      )}
      {waiting.length > 0 && (
        <section class="stack" aria-labelledby="live-waiting">
          <h2 id="live-waiting">{text.waiting}</h2>
          <WaitingList games={waiting} />
        </section>
      )}
      {!empty && (
        <section class="stack" aria-labelledby="live-playing">
          <div class="section-head">
            <h2 id="live-playing">{text.playing}</h2>
            {total > playing.length && <p class="quiet small">{text.shownOf(playing.length, total)}</p>}
          </div>
          {playing.length > 0 ? (
            <PlayingList games={playing} />
          ) : (
            <p class="empty quiet">{text.nonePlaying}</p>
          )}
        </section>
      )}
    </div>
  );
}
