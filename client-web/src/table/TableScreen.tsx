import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { sizeOf } from "../board/surface";
import { ChatPanel, type ChatPanelProps } from "../chat/ChatPanel";
import { unreadCount } from "../chat/useConversation";
import { watchSleep } from "../connection/sleep";
import { ScoreTable } from "../go/Score";
import { t } from "../i18n/language";
import { preferences } from "../settings/preferences";
import { describeGame } from "../setup/describe";
import { useTab } from "../shell/useTab";
import { useRootMark } from "../ui/useRootMark";
import type { Seat, View } from "../wire/generated";
import { Aim } from "./aim";
import { autoDone } from "./autoDone";
import { ChatButton, ChatSlot } from "./ChatSlot";
import { Courtesies } from "./Courtesies";
import { useChatSpace } from "./chatSpace";
import { Dock } from "./Dock";
import { GameOffer } from "./GameOffer";
import { Lookback } from "./lookback";
import { MoveList } from "./MoveList";
import { NextGame } from "./NextGame";
import { Players } from "./Players";
import { GameTerms } from "./Record";
import type { TableSession } from "./session";
import { TableBoard } from "./TableBoard";
import { Toolbar } from "./Toolbar";
import type { Manners, Table } from "./table";
import { notifyOfTurns } from "./turnNotice";
import { turnText } from "./turnText";
import { useBearings } from "./useBearings";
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
  /** Where they differ from those of players in a room on the server. */
  manners?: Partial<Manners>;
  /** Shown to a spectator in place of the buttons. */
  spectatorHelp?: ComponentChildren;
  chat?: Pick<ChatPanelProps, "conversation" | "paced" | "onRename"> | undefined;
  /** The way to go over a game that was played to a result. */
  review?: ComponentChildren;
  /** Shown with the result. */
  afterGame?: ComponentChildren;
  /** Further buttons for the toolbar. */
  tools?: ComponentChildren;
  /** In place of the count of watchers. */
  sign?: ComponentChildren;
  /** A call that is going on. */
  call?: ComponentChildren;
  onShare?: () => void;
  onRename: (seat: Seat) => void;
  /** Given where there are earlier games to show. */
  onEarlierGames?: (() => void) | undefined;
}

/** A game that has started, for a player or a spectator. */
export function TableScreen(props: TableScreenProps) {
  const { session, view, spectatorHelp, chat, afterGame, onShare, onRename } = props;
  const parts = useMemo(() => {
    const lookback = new Lookback(session);
    return { lookback, aim: new Aim(session, lookback) };
  }, [session]);
  const manners = { ...mannersApart(session, view), ...props.manners };
  const table: Table = { session, view, size: sizeOf(view.game.setup.board), manners, ...parts };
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
  useBearings(table);
  useEffect(() => autoDone(session, () => preferences.current.value.autoDone), [session]);
  useEffect(() => (session.shared ? undefined : notifyOfTurns(session)), [session]);
  const timed = view.hints.time !== null;
  useEffect(() => (timed ? watchSleep(() => session.resync()) : undefined), [session, timed]);
  useRootMark("table");
  const chatSpace = useChatSpace();
  const chatPlace = chat ? chatSpace.place : undefined;
  const covered = chatPlace === "sheet" && chatSpace.shown;

  const { result, turn, setup } = view.game;
  // Players who share the page are named as a spectator would see them, and are never called to it.
  const [seat, side] = session.shared ? [null, null] : [session.seat.value, session.side.value];
  const names = view.seats.map((_, other) => playerName(view, other, seat)).join(" – ");
  const offered = seat !== null && view.offer && view.offer.by !== seat ? view.offer : null;
  const offerCall = offered && offerText(view, offered, seat);
  const isAwaited = side !== null && (turn === side || session.may("agree"));
  const call = isAwaited ? t().status.yourTurn : offerCall;
  useTab(call ?? (result ? manners.resultText(result) : names), call !== null);

  return (
    <div class="table" data-chat={chatPlace}>
      <h1 class="visually-hidden">
        {describeGame(setup)}: {names}
      </h1>
      <p class="visually-hidden">{t().board.readKeys}</p>
      <Players table={table} onRename={onRename} onScore={props.onEarlierGames} />
      <div class="board-slot">
        <TableBoard table={table} typing={typing} onTypingEnd={() => setTyping(null)} />
      </div>
      <Dock table={table} spectatorHelp={spectatorHelp} review={props.review} onShare={onShare} />
      <div class="moves card" data-covered={covered}>
        <GameTerms game={view.game} onEarlierGames={props.onEarlierGames} />
        <Toolbar
          table={table}
          onType={() => startTyping("")}
          onShare={onShare}
          tools={
            <>
              {props.tools}
              {chat && chatPlace === "sheet" && (
                <ChatButton space={chatSpace} unread={unreadCount(chat.conversation)} />
              )}
            </>
          }
          afterGame={afterGame}
          sign={props.sign}
        />
        {!covered && <GameOffer table={table} />}
        {!covered && props.call}
        {setup.rules === "go" && view.hints.go && (view.hints.go.halt || result?.reason === "score") && (
          <div class="go-breakdown">
            <ScoreTable setup={setup} sides={view.hints.go.sides} />
          </div>
        )}
        <MoveList table={table} />
      </div>
      {chat && (
        <ChatSlot space={chatSpace}>
          {covered && <GameOffer table={table} />}
          {covered && props.call}
          <ChatPanel {...chat} session={session} view={view} shown={chatSpace.shown} />
        </ChatSlot>
      )}
    </div>
  );
}

function mannersApart(session: TableSession, view: View): Manners {
  return {
    turnText: () => turnText(view, session.side.value),
    resultText: (result) => resultText(result, session.side.value),
    courtesies: (table) => <Courtesies table={table} />,
    nextGame: (table) => <NextGame table={table} />,
  };
}
