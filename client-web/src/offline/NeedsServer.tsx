import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n/language";
import { MessageScreen } from "../shell/MessageScreen";
import { OfflineLinks } from "./OfflineLinks";
import { useServerAway } from "./useServerAway";

/** Holds a screen back until the server answers. Once shown, it stays, and deals with outages itself. */
export function NeedsServer({ children }: { children: ComponentChildren }) {
  const shown = useRef(false);
  shown.current = !useServerAway(!shown.current);
  if (shown.current) return <>{children}</>;
  const { title, text } = t().offline.needsServer;
  return (
    <MessageScreen title={title} text={text}>
      <OfflineLinks />
    </MessageScreen>
  );
}
