import { socketsBlocked } from "../../connection/blocked";
import { CoreError } from "../../core/load";
import { explain, t } from "../../i18n/language";
import { ReloadButton } from "../../offline/ReloadButton";
import { LoadingScreen, MessageScreen } from "../../shell/MessageScreen";
import { route } from "../../shell/router";
import { useOpened } from "../../ui/useOpened";
import { NoCore } from "../../viewer/NoCore";
import { LiveFeed } from "../feed";
import type { LiveLink } from "../link";
import { Watching } from "./Watching";

/** The page behind a watch link. */
export function WatchScreen() {
  const opened = useOpened(() => {
    const shown = route.peek();
    return shown.page === "watch" ? LiveFeed.open(shown.board) : undefined;
  }, []);

  if (opened === null) return <LoadingScreen text={t().common.loading} />;
  if (opened instanceof CoreError) return <NoCore problem={opened.problem} />;
  if (opened instanceof Error) throw opened;
  const game = opened.game.value;
  return game ? <Watching feed={opened} game={game} /> : <Unwelcomed link={opened.link} />;
}

function Unwelcomed({ link }: { link: LiveLink }) {
  const { stream, connection, shell } = t();
  const [state, obstacle] = [link.state.value, link.obstacle.value];
  if (state === "gone") return <MessageScreen {...stream.missing} />;
  if (state === "outdated") {
    return (
      <MessageScreen title={shell.notLoadedTitle} text={connection.outdated}>
        <ReloadButton />
      </MessageScreen>
    );
  }
  if (obstacle) return <LoadingScreen text={explain(obstacle)} />;
  if (state !== "lost") return <LoadingScreen text={connection.connecting} />;
  return <LoadingScreen text={socketsBlocked.value ? connection.blocked : connection.unreachable} />;
}
