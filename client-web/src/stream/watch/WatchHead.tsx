import { Share2, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language";
import { useTab } from "../../shell/useTab";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { LiveFeed } from "../feed";
import { LiveBadge, ViewerCount } from "../LiveBadge";
import { WatchLink } from "../WatchLink";

/** Whether the board is live, whose move is on it, and the way back to the host's. */
export function WatchHead({ feed }: { feed: LiveFeed }) {
  const [sharing, setSharing] = useState(false);
  const { link } = feed;
  const { stream, links } = t();
  const status = statusOf(feed);
  const isLive = !["ended", "lost", "hostAway"].includes(status);
  useTab(stream.title, status === "vote" && feed.ballot.own.value === null);
  return (
    <>
      <div class="game-title">
        <div class="watch-title">
          <h1 class="clipped">{stream.title}</h1>
          {isLive && <LiveBadge />}
        </div>
        <div class="quiet">
          <ViewerCount link={link} />
          <span class="watch-status clipped" data-status={status} role="status">
            {stream.status[status]}
          </span>
        </div>
      </div>
      {!feed.following.value && (
        <Button class="primary head-button" icon={Undo2} onPress={() => feed.rejoin()}>
          {stream.rejoin}
        </Button>
      )}
      <Button class="plain" icon={Share2} label={links.share} onPress={() => setSharing(true)} />
      {sharing && (
        <Dialog title={stream.title} onClose={() => setSharing(false)}>
          <WatchLink board={link.id} />
        </Dialog>
      )}
    </>
  );
}

function statusOf({ link, following, mayEdit }: LiveFeed) {
  const state = link.state.value;
  if (state === "gone") return "ended";
  if (state === "lost" || state === "outdated") return "lost";
  if (!link.presence.value?.audience?.host) return "hostAway";
  if (!following.value) return "alone";
  if (link.tally.value) return "vote";
  return mayEdit.value ? "editing" : "following";
}
