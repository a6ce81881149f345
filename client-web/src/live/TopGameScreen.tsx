import { useEffect, useMemo } from "preact/hooks";
import { socketsBlocked } from "../connection/blocked";
import { explain, t } from "../i18n/language";
import { RoomScreen } from "../room/RoomScreen";
import { Link } from "../shell/Link";
import { LoadingScreen, MessageScreen } from "../shell/MessageScreen";
import { roomPath } from "../shell/paths";
import { navigate } from "../shell/router";
import { Button } from "../ui/Button";
import { Follower } from "./follower";
import { useLiveFeed } from "./useLiveFeed";
import "./live.css";

/** One public game after another, each to its end. */
export function TopGameScreen() {
  const feed = useLiveFeed();
  const follower = useMemo(() => new Follower(feed.list), [feed]);
  useEffect(() => follower.begin(), [follower]);
  const room = follower.room.value;
  const leaving = follower.leaving.value;
  const { live, connection } = t();

  if (!feed.list.value && feed.obstacle.value) return <LoadingScreen text={explain(feed.obstacle.value)} />;
  if (!feed.list.value) {
    const why = socketsBlocked.value ? "blocked" : feed.lost.value ? "unreachable" : "connecting";
    return <LoadingScreen text={connection[why]} />;
  }
  const nothing = (
    <MessageScreen
      title={leaving ? live.topTitle : live.emptyTitle}
      text={leaving ? live.movingOn : live.topEmpty}
    >
      <Link to="live" class="button">
        {live.seeAll}
      </Link>
    </MessageScreen>
  );
  if (room === null) return nothing;
  const withStay = (look: string, text: string) => (
    <div class={look}>
      <p>{text}</p>
      <Button onPress={() => navigate(roomPath(room))}>{live.stay}</Button>
    </div>
  );
  const following = {
    caption: withStay("following quiet small", live.following),
    banner: leaving && withStay("banner", live.movingOn),
    fallback: nothing,
  };
  return <RoomScreen key={room} room={room} following={following} />;
}
