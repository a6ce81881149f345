import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { ImportOnDemand } from "../archive/importing/ImportOnDemand";
import { HomeScreen } from "../home/HomeScreen";
import { t } from "../i18n/language";
import { NeedsServer } from "../offline/NeedsServer";
import { ReloadButton } from "../offline/ReloadButton";
import { RoomScreen } from "../room/RoomScreen";
import { PasswordPrompt } from "../setup/PasswordPrompt";
import { Announcer } from "../ui/announcer";
import { lazy } from "./lazy";
import { MessageScreen } from "./MessageScreen";
import { route, screenCount } from "./router";
import { worksOffline } from "./routes";
import { TopBar } from "./TopBar";
import "./sections.css";
import "./shell.css";

const LearnScreen = lazy(async () => (await import("../learn/LearnScreen")).LearnScreen);
const NewGameScreen = lazy(async () => (await import("../setup/NewGameScreen")).NewGameScreen);
const LocalScreen = lazy(async () => (await import("../local/LocalScreen")).LocalScreen);
const LiveScreen = lazy(async () => (await import("../live/LiveScreen")).LiveScreen);
const GameScreen = lazy(async () => (await import("../viewer/page/GameScreen")).GameScreen);
const TopGameScreen = lazy(async () => (await import("../live/TopGameScreen")).TopGameScreen);
const OverlayScreen = lazy(async () => (await import("../overlay/OverlayScreen")).OverlayScreen);
const PositionScreen = lazy(async () => (await import("../positions/PositionScreen")).PositionScreen);
const PublicScreen = lazy(async () => (await import("../archive/PublicScreen")).PublicScreen);
const MyGamesScreen = lazy(async () => (await import("../archive/mine/MyGamesScreen")).MyGamesScreen);
const StudioScreen = lazy(async () => (await import("../studio/StudioScreen")).StudioScreen);
const WatchScreen = lazy(async () => (await import("../stream/watch/WatchScreen")).WatchScreen);
const PrivacyScreen = lazy(async () => (await import("../privacy/PrivacyScreen")).PrivacyScreen);

export function App() {
  const main = useRef<HTMLElement>(null);
  const screen = screenCount.value;
  const shown = useRef(screen);
  useEffect(() => {
    // As after a real page load, a screen reader starts on the new page and not on a vanished link.
    if (shown.current !== screen) main.current?.focus({ preventScroll: true });
    shown.current = screen;
  }, [screen]);
  if (route.value.page === "overlay") {
    return (
      <main class="over-video">
        <Screen key={screen} />
      </main>
    );
  }
  return (
    <>
      <TopBar />
      <main ref={main} tabIndex={-1}>
        {worksOffline(route.value) ? (
          <Screen key={screen} />
        ) : (
          <NeedsServer key={screen}>
            <Screen />
          </NeedsServer>
        )}
        <PasswordPrompt />
        <Announcer />
      </main>
    </>
  );
}

function Screen() {
  const [fault] = useErrorBoundary((error) => console.error(error));
  const current = route.value;
  if (fault) {
    return (
      <MessageScreen title={t().shell.crashTitle} text={t().shell.crash}>
        <ReloadButton />
      </MessageScreen>
    );
  }
  switch (current.page) {
    case "home":
      return <HomeScreen />;
    case "board":
      return <StudioScreen />;
    case "how-to-play":
      return <LearnScreen />;
    case "new":
      return <NewGameScreen />;
    case "local":
      return <LocalScreen />;
    case "live":
      return <LiveScreen />;
    case "live/top":
      return <TopGameScreen />;
    case "archive/position":
      return <PositionScreen />;
    case "archive":
      return <PublicScreen />;
    case "my-games":
      return <MyGamesScreen />;
    case "privacy":
      return <PrivacyScreen />;
    case "game":
      return (
        <>
          <GameScreen />
          <ImportOnDemand />
        </>
      );
    case "overlay":
      return <OverlayScreen />;
    case "watch":
      return <WatchScreen />;
    case "room":
      return <RoomScreen key={current.room} room={current.room} />;
    default:
      return <MessageScreen title={t().shell.notFoundTitle} text={t().shell.notFound} />;
  }
}
