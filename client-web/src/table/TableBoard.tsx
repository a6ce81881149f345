import { PlayableBoard } from "../board/PlayableBoard";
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
  if (!position) return null;

  const side = session.side.value;
  const live = lookback.isLive.value && view.game.result === null;
  const pending = live ? session.pending.value?.command : undefined;
  const stone = pending?.type === "place" && aim.canPlace(pending.at) ? pending : undefined;
  const removal = pending?.type === "remove" && session.may("remove") ? pending : undefined;

  return (
    <PlayableBoard
      terrain={view.game.setup.board}
      position={position}
      deadPairs={live ? view.hints.dead_pairs : []}
      forbidden={live ? view.hints.forbidden : []}
      aim={aim}
      playing={live && side !== null}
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
