import { WifiOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { useCall } from "../call/useCall";
import { useConversation } from "../chat/useConversation";
import type { RawPeers } from "../core/peer";
import { t } from "../i18n/language";
import { ReloadButton } from "../offline/ReloadButton";
import { RenameDialog } from "../room/RenameDialog";
import { StorageNotice } from "../saved/StorageNotice";
import { useBackGuard } from "../shell/backGuard";
import { storageRefused } from "../storage/stored";
import { SessionBanners } from "../table/SessionBanners";
import { useCommentary } from "../table/useCommentary";
import { Dismissible } from "../ui/Dismissible";
import { ColoursNote } from "./ColoursNote";
import { Introduction } from "./Introduction";
import type { Meeting } from "./meeting";
import { PeerTable } from "./PeerTable";
import { Stopped } from "./Stopped";
import "../room/room.css";

interface MeetingProps {
  core: RawPeers;
  meeting: Meeting;
  onLeave: () => void;
}

/** The screen that suits how far two peers are. */
export function MeetingScreen(props: MeetingProps) {
  const { breach } = props.meeting.room.standing.value;
  return breach ? <Stopped {...props} breach={breach} /> : <Going {...props} />;
}

function Going({ core, meeting, onLeave }: MeetingProps) {
  const { session } = meeting;
  const conversation = useConversation(meeting.id, session);
  const call = useCall(meeting.id, session, meeting.servers);
  useCommentary(session);
  useBackGuard();
  const [renaming, setRenaming] = useState(false);
  const [storageNoted, setStorageNoted] = useState(false);
  const shared = { meeting, call, onLeave, onRename: () => setRenaming(true) };
  const view = session.view.value;
  return (
    <>
      <div class="banners" aria-live="polite">
        <SessionBanners session={session} />
        {meeting.room.standing.value.foreign && (
          <div class="banner">
            <p>{t().peer.foreign}</p>
            <ReloadButton />
          </div>
        )}
        {view?.game.started &&
          !view.game.result &&
          meeting.link.path.value === null &&
          meeting.hasMet.value && (
            <div class="banner">
              <WifiOff />
              <p>
                {t().peer.broken} {view.hints.time && t().peer.clocksStopped}
              </p>
            </div>
          )}
        {view && <ColoursNote meeting={meeting} view={view} />}
        {call.banners}
        {storageRefused.value && !storageNoted ? (
          <Dismissible text={t().peer.unsaved} onDismiss={() => setStorageNoted(true)} />
        ) : (
          <StorageNotice />
        )}
      </div>
      {view?.game.started ? (
        <PeerTable {...shared} view={view} conversation={conversation} />
      ) : (
        <Introduction {...shared} core={core} />
      )}
      {call.dialog}
      {view && renaming && (
        <RenameDialog
          session={session}
          rename={(name) => meeting.rename(name)}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}
