import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { explain, loadLazyStrings, t } from "../i18n/language";
import { ReloadButton } from "../offline/ReloadButton";
import { LoadingScreen, MessageScreen } from "./MessageScreen";

export type LazyScreen<Props = object> = FunctionComponent<Props> & {
  /** Begins before the screen is shown. */
  fetch(): void;
};

/** A screen whose code is fetched when it is first shown, with the lazy strings unless it uses none. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  { strings = true } = {},
): LazyScreen<Props> {
  const loaded = signal<FunctionComponent<Props> | "failed" | null>(null);
  const keep = (outcome: FunctionComponent<Props> | "failed") => {
    loaded.value = outcome;
  };
  let asked = false;
  const fetch = () => {
    if (asked) return;
    asked = true;
    Promise.all([load(), strings && loadLazyStrings()]).then(
      ([Screen]) => keep(Screen),
      () => keep("failed"),
    );
  };
  function LazyScreen(props: Props) {
    // Not `useEffect`, which would wait for the loading screen to be painted.
    useLayoutEffect(fetch, []);
    const Screen = loaded.value;
    if (Screen === null) return <LoadingScreen text={t().common.loading} />;
    if (Screen !== "failed") return <Screen {...props} />;
    // A browser remembers a failed import, and after an update the old file is gone: only a reload helps.
    return (
      <MessageScreen title={t().shell.notLoadedTitle} text={explain("unreachable")}>
        <ReloadButton />
      </MessageScreen>
    );
  }
  return Object.assign(LazyScreen, { fetch });
}
