import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { CoreError } from "../core/load";
import { t } from "../i18n/language";
import { LoadingScreen } from "../shell/MessageScreen";
import { query, route, setQuery } from "../shell/router";
import { useOpened } from "../ui/useOpened";
import { NoCore } from "../viewer/NoCore";
import { Desk } from "./desk";
import { Studio } from "./Studio";

/** The study board. It needs the core, and nothing of a server. */
export function StudioScreen() {
  const opened = useOpened(() => Desk.open(query.peek().get("game")), []);
  useLayoutEffect(() => (opened instanceof Desk ? tieToPage(opened) : undefined), [opened]);

  if (opened === null) return <LoadingScreen text={t().common.loading} />;
  if (opened instanceof CoreError) return <NoCore problem={opened.problem} />;
  if (opened instanceof Error) throw opened;
  return <Studio desk={opened} />;
}

/** The address names the open game once that is saved, so that each tab reloads its own. */
function tieToPage(desk: Desk): () => void {
  let written = query.peek().get("game");
  const stop = effect(() => {
    const asked = query.value.get("game");
    const open = desk.label.value ? desk.game.value.id : null;
    if (route.peek().page !== "board") return;
    if (asked !== null && asked !== written) void desk.open(asked);
    written = open;
    setQuery({ game: open });
  });
  const flush = () => desk.flush();
  // A comment is the one thing that is saved only on request.
  const warn = (event: Event) => desk.game.peek().analysis.commenting.isChanged() && event.preventDefault();
  document.addEventListener("visibilitychange", flush);
  addEventListener("beforeunload", warn);
  return () => {
    stop();
    document.removeEventListener("visibilitychange", flush);
    removeEventListener("beforeunload", warn);
  };
}
