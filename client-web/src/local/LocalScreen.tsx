import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { PlayCore } from "../core/load";
import { t } from "../i18n/language";
import { library } from "../saved/library";
import { Link } from "../shell/Link";
import { LoadingScreen, MessageScreen } from "../shell/MessageScreen";
import { boardPath } from "../shell/paths";
import { navigate, query, route, setQuery } from "../shell/router";
import { resumeOf, tablePath } from "./address";
import { Match } from "./match";
import { LocalRoom } from "./room";
import { SharedTable } from "./SharedTable";
import { Start } from "./Start";
import { WithPlayCore } from "./WithPlayCore";
import { grant, readWish } from "./wish";
import "./local.css";

/** Play at one device, between people or against the computer. It needs the core, and nothing of a server. */
export function LocalScreen() {
  return <WithPlayCore>{(core) => <Stage core={core} />}</WithPlayCore>;
}

/** The address names the saved game that is on the table. Without one, this is the form, or a game that is asked for. */
function Stage({ core }: { core: PlayCore }) {
  const wanted = query.value.get("game");
  const [held, setHeld] = useState<Match | { missing: string } | null>(null);
  const match = held instanceof Match ? held : null;

  useLayoutEffect(() => {
    if (!match) return;
    const stop = match.keeper.id.subscribe((game) => route.peek().page === "local" && setQuery({ game }));
    return () => {
      stop();
      match.close();
    };
  }, [match]);

  useEffect(() => {
    if (wanted === match?.keeper.id.peek()) return;
    setHeld(null);
    if (wanted === null) return;
    let current = true;
    void library.get(wanted).then((game) => {
      if (!current) return;
      const resume = game && resumeOf(game);
      const room = resume && LocalRoom.restore(core, resume);
      if (room) setHeld(new Match(core, room, wanted));
      else if (game) navigate(boardPath(wanted), "replace");
      else setHeld({ missing: wanted });
    });
    return () => {
      current = false;
    };
  }, [wanted]);

  function begin(room: LocalRoom, how?: "replace"): void {
    const begun = new Match(core, room);
    navigate(tablePath(begun.keeper.id.peek()), how);
    setHeld(begun);
  }

  const asked = wanted === null ? query.value.get("computer") : null;
  const wish = useMemo(() => (asked === null ? null : readWish(asked)), [asked]);
  const [refused, setRefused] = useState<object | null>(null);
  useEffect(() => {
    if (!wish?.game) return;
    let current = true;
    void grant(core, wish).then((room) => {
      if (!current) room?.close();
      else if (room) begin(room, "replace");
      else setRefused(wish);
    });
    return () => {
      current = false;
    };
  }, [wish]);

  if (wish?.game && refused !== wish) return <LoadingScreen text={t().common.loading} />;
  if (wanted === null) return <Start core={core} wish={wish} onBegin={begin} />;
  if (match) return <SharedTable match={match} />;
  if (held === null) return <LoadingScreen text={t().common.loading} />;
  const text = t().local;
  return (
    <MessageScreen title={text.missingTitle} text={text.missing}>
      <Link to="local" class="button primary">
        {text.another}
      </Link>
    </MessageScreen>
  );
}
