import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { explain, loadLazyStrings, t } from "../i18n/language";
import { ReloadButton } from "../offline/ReloadButton";
import { LoadingScreen, MessageScreen } from "./MessageScreen";

/** A screen whose code and strings are fetched when it is first shown. */
export function lazy(load: () => Promise<FunctionComponent>): FunctionComponent {
  const loaded = signal<FunctionComponent | "failed" | null>(null);
  const keep = (outcome: FunctionComponent | "failed") => {
    loaded.value = outcome;
  };
  return function LazyScreen() {
    // Not `useEffect`, which would wait for the loading screen to be painted.
    useLayoutEffect(() => {
      if (loaded.peek() !== null) return;
      Promise.all([load(), loadLazyStrings()]).then(
        ([Screen]) => keep(Screen),
        () => keep("failed"),
      );
    }, []);
    const Screen = loaded.value;
    if (Screen === null) return <LoadingScreen text={t().common.loading} />;
    if (Screen !== "failed") return <Screen />;
    // A browser remembers a failed import, and after an update the old file is gone: only a reload helps.
    return (
      <MessageScreen title={t().shell.notLoadedTitle} text={explain("unreachable")}>
        <ReloadButton />
      </MessageScreen>
    );
  };
}
