import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CoreError, loadPlayCore, type PlayCore } from "../core/load";
import { t } from "../i18n/language";
import { LoadingScreen } from "../shell/MessageScreen";
import { NoCore } from "../viewer/NoCore";

/** Holds a screen back until the core has come, or says why it has not. */
export function WithPlayCore({ children }: { children: (core: PlayCore) => ComponentChildren }) {
  const [core, setCore] = useState<PlayCore | Error | null>(null);
  useLayoutEffect(() => void loadPlayCore().then(setCore, setCore), []);
  if (core === null) return <LoadingScreen text={t().common.loading} />;
  if (core instanceof CoreError) return <NoCore problem={core.problem} />;
  if (core instanceof Error) throw core;
  return <>{children(core)}</>;
}
