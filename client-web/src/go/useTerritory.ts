import { useLayoutEffect, useState } from "preact/hooks";
import type { Point } from "../board/grid";
import type { TableSession } from "../table/session";

const NONE: Point[][] = [];

/** Each side's territory as the room last told it. No update carries it, so it is asked for at each step while it is wanted. */
export function useTerritory(session: TableSession, wanted: boolean): Point[][] {
  const [known, setKnown] = useState<{ game: string | undefined; territory: Point[][] } | null>(null);
  const game = session.view.value?.game;
  const live = session.link.value === "live";
  useLayoutEffect(
    () =>
      session.listen((message) => {
        if (message.type === "survey")
          setKnown({ game: session.view.peek()?.game.id, territory: message.territory });
      }),
    [session],
  );
  useLayoutEffect(() => {
    if (wanted) session.sendAside({ type: "survey", id: "survey" });
    else setKnown(null);
  }, [session, wanted, live, game?.step]);
  return wanted && known && known.game === game?.id ? known.territory : NONE;
}
