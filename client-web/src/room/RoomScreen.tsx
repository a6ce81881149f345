import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type CallParts, useCall } from "../call/useCall";
import { ChatPanel } from "../chat/ChatPanel";
import type { Conversation } from "../chat/conversation";
import { unreadCount, useConversation } from "../chat/useConversation";
import { socketsBlocked } from "../connection/blocked";
import { explain, t } from "../i18n/language";
import { useBackGuard } from "../shell/backGuard";
import { LoadingScreen, MessageScreen } from "../shell/MessageScreen";
import { TableScreen } from "../table/TableScreen";
import { useCommentary } from "../table/useCommentary";
import { Button } from "../ui/Button";
import type { View } from "../wire/generated";
import { Banners } from "./Banners";
import { EarlierGamesDialog } from "./EarlierGamesDialog";
import { Asking, Continue, hasOpenSeat, Invited, NotStarted } from "./entrances";
import { RenameDialog } from "./RenameDialog";
import { ReviewButton, ReviewInvitation } from "./reviewControls";
import { ShareDialog } from "./ShareDialog";
import { ListButton } from "./visibility";
import { Visit } from "./visit";
import { Waiting } from "./Waiting";
import "./room.css";

/** What a page that goes from one public game to the next adds to each. */
export interface Following {
  /** In place of a player's buttons. */
  caption: ComponentChildren;
  banner: ComponentChildren;
  /** In place of a room that is no longer public. */
  fallback: ComponentChildren;
}

/** A room's page: the screen that suits what this visitor holds and how far the game is. */
export function RoomScreen({ room, following }: { room: string; following?: Following }) {
  const visit = useMemo(() => new Visit(room), [room]);
  const conversation = useConversation(room, visit.session);
  useLayoutEffect(() => visit.begin(), [visit]);
  const barred = visit.barrier.value !== null;
  const call = useCall(room, visit.session, visit.servers, barred || !!visit.keys.current.value.offeredToken);
  useCommentary(visit.session);
  useBackGuard();
  const [dialog, setDialog] = useState<"share" | "rename" | "earlier" | null>(null);
  const close = () => setDialog(null);
  const view = barred ? null : visit.session.view.value;
  if (following && (barred || (view && view.visibility !== "public"))) return <>{following.fallback}</>;
  return (
    <>
      <Banners visit={visit}>
        {following ? following.banner : view && <ReviewInvitation visit={visit} view={view} />}
        {call.banners}
      </Banners>
      <Stage
        visit={visit}
        conversation={conversation}
        call={call}
        caption={following?.caption}
        onShare={() => setDialog("share")}
        onRename={() => setDialog("rename")}
        onEarlierGames={() => setDialog("earlier")}
      />
      {view && dialog === "share" && <ShareDialog visit={visit} view={view} onClose={close} />}
      {view && dialog === "earlier" && <EarlierGamesDialog visit={visit} view={view} onClose={close} />}
      {view && dialog === "rename" && (
        <RenameDialog session={visit.session} rename={(name) => visit.rename(name)} onClose={close} />
      )}
      {call.dialog}
    </>
  );
}

interface StageProps {
  visit: Visit;
  conversation: Conversation;
  call: CallParts;
  /** Given for a visitor who came only to watch. */
  caption: ComponentChildren;
  onShare: () => void;
  onRename: () => void;
  onEarlierGames: () => void;
}

function Stage(props: StageProps) {
  const { visit, caption, onShare, onRename } = props;
  const { session } = visit;
  const { token, invite, offeredToken, watching } = visit.keys.current.value;
  const view = session.view.value;
  const barrier = visit.barrier.value;
  const belongs = visit.belongs.value;
  const { lobby } = t();

  if (barrier === "unknown_room" || barrier === "room_removed") {
    return <MessageScreen title={lobby.unknownTitle} text={explain(barrier)} />;
  }
  if (view && !barrier && !view.game.started && view.game.result) {
    return (
      <MessageScreen
        title={lobby.cancelledTitle}
        text={session.creator.value ? lobby.cancelledOwn : lobby.cancelled}
      />
    );
  }
  if (offeredToken && (view || barrier)) return <Continue visit={visit} view={view} />;
  if (barrier) return <MessageScreen title={lobby.privateTitle} text={explain(barrier)} />;

  const seating = token && !belongs && !session.asking.value && session.link.value !== "live";
  if (!view || seating) {
    const { unreachable, connecting, blocked } = t().connection;
    if (session.obstacle.value) return <LoadingScreen text={explain(session.obstacle.value)} />;
    if (socketsBlocked.value) return <LoadingScreen text={blocked} />;
    return <LoadingScreen text={session.link.value === "lost" ? unreachable : connecting} />;
  }
  if (!belongs && !watching && !caption) {
    if (session.asking.value) return <Asking visit={visit} view={view} />;
    if (invite || hasOpenSeat(view)) return <Invited visit={visit} view={view} />;
  }
  if (view.game.started) return <AtTable {...props} view={view} />;
  if (belongs) return <Waiting visit={visit} view={view} onShare={onShare} onRename={onRename} />;
  return <NotStarted visit={visit} view={view} />;
}

function AtTable(props: StageProps & { view: View }) {
  const { visit, view, conversation, caption, onShare, onRename, onEarlierGames } = props;
  const { session } = visit;
  const [chatShown, setChatShown] = useState(false);
  const belongs = visit.belongs.value;
  // A computer reads no chat. What spectators have said is shown once the game is over.
  const isAlone = session.seat.value !== null && view.seats.filter(({ computer }) => !computer).length === 1;
  const hasChat = !isAlone || conversation.lines("spectators").length > 0;
  const help =
    visit.keys.current.value.invite && !belongs && !view.seats[session.invited.value ?? -1]?.computer ? (
      <Button onPress={() => visit.keys.update({ watching: false })}>{t().lobby.takeSeat}</Button>
    ) : (
      <p class="spectator-help quiet small">{belongs ? t().lobby.hosting : t().status.spectating}</p>
    );
  return (
    <TableScreen
      session={session}
      view={view}
      spectatorHelp={caption ?? help}
      chat={
        hasChat && (
          <ChatPanel
            conversation={conversation}
            session={session}
            view={view}
            shown={chatShown}
            onRename={onRename}
          />
        )
      }
      chatUnread={unreadCount(conversation)}
      onEarlierGames={view.game.number > 1 ? onEarlierGames : undefined}
      onChatShown={setChatShown}
      review={<ReviewButton visit={visit} view={view} />}
      afterGame={belongs && <ListButton visit={visit} view={view} look="plain small" />}
      tools={props.call.button()}
      call={props.call.bar}
      onShare={onShare}
      onRename={onRename}
    />
  );
}
