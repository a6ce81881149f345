import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { explain, t } from "../i18n/language";
import { LoadingScreen, MessageScreen } from "../shell/MessageScreen";
import { TableScreen } from "../table/TableScreen";
import { useCommentary } from "../table/useCommentary";
import { Button } from "../ui/Button";
import { Banners } from "./Banners";
import { Asking, Continue, Invited, NotStarted } from "./entrances";
import { RenameDialog } from "./RenameDialog";
import { ShareDialog } from "./ShareDialog";
import { Visit } from "./visit";
import { Waiting } from "./Waiting";
import "./room.css";

/** A room's page: the screen that suits what this visitor holds and how far the game is. */
export function RoomScreen({ room }: { room: string }) {
  const visit = useMemo(() => new Visit(room), [room]);
  useLayoutEffect(() => visit.begin(), [visit]);
  useCommentary(visit.session);
  const [dialog, setDialog] = useState<"share" | "rename" | null>(null);
  const close = () => setDialog(null);
  const view = visit.session.view.value;
  return (
    <>
      <Banners visit={visit} />
      <Stage visit={visit} onShare={() => setDialog("share")} onRename={() => setDialog("rename")} />
      {view && dialog === "share" && <ShareDialog visit={visit} view={view} onClose={close} />}
      {view && dialog === "rename" && <RenameDialog visit={visit} view={view} onClose={close} />}
    </>
  );
}

interface StageProps {
  visit: Visit;
  onShare: () => void;
  onRename: () => void;
}

function Stage({ visit, onShare, onRename }: StageProps) {
  const { session } = visit;
  const { token, invite, offeredToken, watching } = visit.keys.current.value;
  const view = session.view.value;
  const barrier = visit.barrier.value;
  const seated = session.seat.value !== null;

  if (barrier === "unknown_room")
    return <MessageScreen title={t().lobby.unknownTitle} text={explain(barrier)} />;
  if (offeredToken && (view || barrier)) return <Continue visit={visit} view={view} />;
  if (barrier) return <MessageScreen title={t().lobby.privateTitle} text={explain(barrier)} />;

  const seating = token && !seated && !session.asking.value && session.link.value !== "live";
  if (!view || seating) {
    const { unreachable, connecting } = t().connection;
    return <LoadingScreen text={session.link.value === "lost" ? unreachable : connecting} />;
  }
  if (!seated && !watching && session.asking.value) return <Asking visit={visit} view={view} />;
  if (!seated && !watching && invite) return <Invited visit={visit} view={view} />;
  if (!view.game.started) {
    return seated ? (
      <Waiting visit={visit} view={view} onShare={onShare} onRename={onRename} />
    ) : (
      <NotStarted visit={visit} view={view} />
    );
  }
  const spectatorHelp = invite ? (
    <Button onPress={() => visit.keys.update({ watching: false })}>{t().lobby.takeSeat}</Button>
  ) : (
    <p class="spectator-help quiet small">{t().status.spectating}</p>
  );
  return (
    <TableScreen
      session={session}
      view={view}
      spectatorHelp={spectatorHelp}
      onShare={onShare}
      onRename={onRename}
    />
  );
}
