import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { t } from "../i18n/language";
import { NeedsServer } from "../offline/NeedsServer";
import { ReloadButton } from "../offline/ReloadButton";
import { RoomScreen } from "../room/RoomScreen";
import { PasswordPrompt } from "../setup/PasswordPrompt";
import { Announcer } from "../ui/announcer";
import { useRootMark } from "../ui/useRootMark";
import { MessageScreen } from "./MessageScreen";
import { route, screenCount } from "./router";
import { worksOffline } from "./routes";
import { SCREENS } from "./screens";
import { TopBar } from "./TopBar";
import "./sections.css";
import "./shell.css";

export function App() {
  const main = useRef<HTMLElement>(null);
  const screen = screenCount.value;
  const shown = useRef(screen);
  useEffect(() => {
    // As after a real page load, a screen reader starts on the new page and not on a vanished link.
    if (shown.current !== screen) main.current?.focus({ preventScroll: true });
    shown.current = screen;
  }, [screen]);
  const isOverlay = route.value.page === "overlay";
  useRootMark("overlay", isOverlay && "");
  if (isOverlay) {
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
  if (current.page === "room") return <RoomScreen key={current.room} room={current.room} />;
  if (current.page === "not-found")
    return <MessageScreen title={t().shell.notFoundTitle} text={t().shell.notFound} />;
  const Page = SCREENS[current.page];
  return <Page />;
}
