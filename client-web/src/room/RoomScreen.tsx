import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useCall } from "../call/useCall";
import { useConversation } from "../chat/useConversation";
import { socketsBlocked } from "../connection/blocked";
import { explain, t } from "../i18n/language";
import { useBackGuard } from "../shell/backGuard";
import { lazy } from "../shell/lazy";
import { LoadingScreen, MessageScreen } from "../shell/MessageScreen";
import { useCommentary } from "../table/useCommentary";
import { Banners } from "./Banners";
import { Asking, Continue, hasOpenSeat, Invited, NotStarted } from "./entrances";
import type { InsideProps } from "./Inside";
import { ReviewInvitation } from "./reviewControls";
import { Visit } from "./visit";
import "./room.css";

/** An invitation does not wait for the table's code. */
export const Inside = lazy(async () => (await import("./Inside")).Inside, { strings: false });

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
  const view = barred ? null : visit.session.view.value;
  if (following && (barred || (view && view.visibility !== "public"))) return <>{following.fallback}</>;
  return (
    <>
      <Banners visit={visit}>
        {following ? following.banner : view && <ReviewInvitation visit={visit} view={view} />}
        {call.banners}
      </Banners>
      <Stage visit={visit} conversation={conversation} call={call} caption={following?.caption} />
      {call.dialog}
    </>
  );
}

function Stage(props: Omit<InsideProps, "view">) {
  const { visit, caption } = props;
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
  if (view.game.started || belongs) return <Inside {...props} view={view} />;
  return <NotStarted visit={visit} view={view} />;
}
