import { useLayoutEffect, useMemo } from "preact/hooks";
import { GameBoard } from "../go/GameBoard";
import { useTerritory } from "../go/useTerritory";
import { preferences } from "../settings/preferences";
import { surfaceOf } from "../wire/messages";
import type { Table } from "./table";

interface TableBoardProps {
  table: Table;
  /** The start of a point that is being typed, or null. */
  typing: string | null;
  onTypingEnd: () => void;
}

/** The game's board. It takes moves only while it shows the game as it stands. */
export function TableBoard({
  table: { session, view, lookback, aim },
  typing,
  onTypingEnd,
}: TableBoardProps) {
  const position = lookback.position.value;
  const { go } = view.hints;
  const isCounted = !!go?.halt || view.game.result?.reason === "score";
  const territory = useTerritory(
    session,
    !!go && lookback.isLive.value && (isCounted || preferences.current.value.territory),
  );
  const layer = useMemo(() => position?.layer && { ...position.layer, territory }, [position, territory]);
  const mayDelegate = session.may("delegate");
  useLayoutEffect(() => {
    aim.asDelegate.value = false;
  }, [aim, mayDelegate, view.game.turn]);
  if (!position) return null;

  const side = session.side.value;
  const live = lookback.isLive.value && view.game.result === null;
  const pending = live ? session.pending.value?.command : undefined;
  const at = pending?.type === "place" || pending?.type === "delegate" ? pending.at : null;
  const stone = at !== null && aim.canPlace(at) ? { type: "place" as const, at } : undefined;
  const removal = pending?.type === "remove" && session.may("remove") ? pending : undefined;

  return (
    <GameBoard
      board={view.game.setup.board}
      surface={surfaceOf(view.game)}
      layer={layer}
      position={position}
      deadPairs={live ? view.hints.dead_pairs : []}
      forbidden={live ? view.hints.forbidden : []}
      aim={aim}
      playing={live && (side !== null || session.may("mark"))}
      colour={view.hints.opening?.stone ?? side}
      waiting={pending !== undefined}
      sent={stone ?? removal}
      meaning={String(view.game.step)}
      // Once the stone is down, Enter is Done everywhere but on a pair to remove.
      leavesEnter={(at) => session.may("done") && aim.pairsAt(at).length === 0}
      typing={typing}
      onTypingEnd={onTypingEnd}
      keepsKeys
    />
  );
}
