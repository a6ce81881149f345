import { useLayoutEffect } from "preact/hooks";
import { borrowedLanguage, t } from "../i18n/language";
import { query, route } from "../shell/router";
import { useTab } from "../shell/useTab";
import { optionsOf } from "./address";
import { LiveOverlay } from "./LiveOverlay";
import { RoomOverlay } from "./RoomOverlay";

/** A page for OBS to lay over a video. It takes no input, and makes no sound. */
export function OverlayScreen() {
  const current = route.value;
  const options = optionsOf(query.value);
  useTab(t().links.overlay);
  useLayoutEffect(() => {
    borrowedLanguage.value = options.language;
    return () => {
      borrowedLanguage.value = null;
    };
  }, [options.language]);
  if (current.page !== "overlay") return null;
  if (current.kind === "live") return <LiveOverlay board={current.id} options={options} />;
  return <RoomOverlay room={current.id} options={options} />;
}
