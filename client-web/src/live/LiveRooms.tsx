import { Radio, WifiOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { socketsBlocked } from "../connection/blocked";
import { explain, t } from "../i18n/language";
import { Spinner } from "../ui/Button";
import type { LiveRoom } from "../wire/generated";
import type { LiveFeed } from "./feed";
import { LiveCard, WaitingCard } from "./LiveCard";
import "./live.css";

export function PlayingList({ games }: { games: readonly LiveRoom[] }) {
  return (
    <ul class="live-grid">
      {games.map((game) => (
        <LiveCard key={game.room} game={game} />
      ))}
    </ul>
  );
}

export function WaitingList({ games }: { games: readonly LiveRoom[] }) {
  return (
    <ul class="waiting-grid">
      {games.map((game) => (
        <WaitingCard key={game.room} game={game} />
      ))}
    </ul>
  );
}

/** Says so while there is no list yet, or the one on show may be old. */
export function FeedStatus({ feed }: { feed: LiveFeed }) {
  const lost = feed.lost.value;
  const obstacle = feed.obstacle.value;
  const why = socketsBlocked.value ? "blocked" : feed.list.value ? "lost" : "unreachable";
  return (
    <p class="feed-status row quiet" role="status">
      {lost && <WifiOff />}
      {lost && (obstacle ? explain(obstacle) : t().connection[why])}
      {!lost && !feed.list.value && (
        <>
          <Spinner /> {t().common.loading}
        </>
      )}
    </p>
  );
}

export function NoLiveGames({
  heading: Heading,
  children,
}: {
  heading: "h2" | "h3";
  children?: ComponentChildren;
}) {
  return (
    <div class="empty">
      <Radio class="quiet" />
      <Heading>{t().live.emptyTitle}</Heading>
      <p class="quiet small">{t().live.empty}</p>
      {children}
    </div>
  );
}
