import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { watchSleep } from "../connection/sleep";
import { t } from "../i18n/language";
import { preferences } from "../settings/preferences";
import { describeGame } from "../setup/describe";
import { useTab } from "../shell/useTab";
import type { View } from "../wire/generated";
import { Aim } from "./aim";
import { autoDone } from "./autoDone";
import { ChatButton, ChatSlot } from "./ChatSlot";
import { useChatSpace } from "./chatSpace";
import { Dock } from "./Dock";
import { GameOffer } from "./GameOffer";
import { Lookback } from "./lookback";
import { MoveList } from "./MoveList";
import { Players } from "./Players";
import { GameTerms } from "./Record";
import type { TableSession } from "./session";
import { TableBoard } from "./TableBoard";
import { Toolbar } from "./Toolbar";
import type { Table } from "./table";
import { notifyOfTurns } from "./turnNotice";
import { useShortcuts } from "./useShortcuts";
import { offerText, playerName, resultText } from "./wording";
import "./layout.css";
import "./players.css";
import "./dock.css";
import "./clocks.css";
import "./moves.css";
import "./offers.css";
import "./chatSlot.css";

interface TableScreenProps {
  session: TableSession;
  view: View;
  /** Shown to a spectator in place of the buttons. */
  spectatorHelp: ComponentChildren;
  /** The chat, which fills the box that it is given. */
  chat?: ComponentChildren;
  chatUnread?: number;
  onChatShown?: (shown: boolean) => void;
  /** The way to go over a game that was played to a result. */
  review?: ComponentChildren;
  /** Shown with the result. */
  afterGame?: ComponentChildren;
  onShare: () => void;
  onRename: () => void;
  /** Given where there are earlier games to show. */
  onEarlierGames?: (() => void) | undefined;
}

/** A game that has started, for a player or a spectator. */
export function TableScreen(props: TableScreenProps) {
  const { session, view, spectatorHelp, chat, chatUnread = 0, afterGame, onShare, onRename } = props;
  const parts = useMemo(() => ({ lookback: new Lookback(session), aim: new Aim(session) }), [session]);
  const table: Table = { session, view, size: view.game.setup.board.size, ...parts };
  const [typing, setTyping] = useState<string | null>(null);
  const startTyping = useCallback(
    (text: string) => {
      if (!session.may("resign")) return;
      parts.lookback.backToLive();
      setTyping(text);
    },
    [session, parts],
  );
  useShortcuts(table, startTyping);
  useEffect(() => autoDone(session, () => preferences.current.value.autoDone), [session]);
  useEffect(() => notifyOfTurns(session), [session]);
  const timed = view.hints.time !== null;
  useEffect(() => (timed ? watchSleep(() => session.resync()) : undefined), [session, timed]);
  const chatSpace = useChatSpace(props.onChatShown);
  const chatPlace = chat ? chatSpace.place : undefined;
  const covered = chatPlace === "sheet" && chatSpace.shown;

  const { result, turn, setup } = view.game;
  const seat = session.seat.value;
  const side = session.side.value;
  const names = view.seats.map((_, other) => playerName(view, other, seat)).join(" – ");
  const offered = seat !== null && view.offer && view.offer.by !== seat ? view.offer : null;
  const offerCall = offered && offerText(view, offered, seat);
  const call = side !== null && turn === side ? t().status.yourTurn : offerCall;
  useTab(call ?? (result ? resultText(result, side) : names), call !== null);

  return (
    <div class="table" data-chat={chatPlace}>
      <h1 class="visually-hidden">
        {describeGame(setup)}: {names}
      </h1>
      <Players table={table} onRename={onRename} onScore={props.onEarlierGames} />
      <div class="board-slot">
        <TableBoard table={table} typing={typing} onTypingEnd={() => setTyping(null)} />
      </div>
      <Dock table={table} spectatorHelp={spectatorHelp} review={props.review} onShare={onShare} />
      <div class="moves card">
        <GameTerms game={view.game} onEarlierGames={props.onEarlierGames} />
        <Toolbar
          table={table}
          onType={() => startTyping("")}
          onShare={onShare}
          chatButton={chatPlace === "sheet" && <ChatButton space={chatSpace} unread={chatUnread} />}
          afterGame={afterGame}
        />
        {!covered && <GameOffer table={table} />}
        <MoveList table={table} />
      </div>
      {chat && (
        <ChatSlot space={chatSpace}>
          {covered && <GameOffer table={table} />}
          {chat}
        </ChatSlot>
      )}
    </div>
  );
}
