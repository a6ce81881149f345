import { CloudUpload, Search } from "lucide-preact";
import { useState } from "preact/hooks";
import type { CallParts } from "../call/useCall";
import type { Conversation } from "../chat/conversation";
import { playJudge } from "../core/setups";
import { t } from "../i18n/language";
import { UploadDialog } from "../saved/UploadDialog";
import { Link } from "../shell/Link";
import { boardPath } from "../shell/paths";
import { TableScreen } from "../table/TableScreen";
import { turnText } from "../table/turnText";
import { Button } from "../ui/Button";
import type { View } from "../wire/generated";
import type { Meeting } from "./meeting";
import { Sign } from "./Sign";
import { savedId } from "./shelf";

interface PeerTableProps {
  meeting: Meeting;
  view: View;
  conversation: Conversation;
  call: CallParts;
  onRename: () => void;
  onLeave: () => void;
}

/** The table, between two pages. */
export function PeerTable({ meeting, view, conversation, call, onRename, onLeave }: PeerTableProps) {
  const { session, room } = meeting;
  const [uploading, setUploading] = useState<string | undefined>(undefined);
  const { played } = room.standing.value;
  const side = session.side.value;
  const text = t().peer;

  function status(): string {
    if (meeting.link.path.value !== null) return turnText(view, side, { claims: false });
    if (session.pending.value?.command.type === "resign") return text.resignationWaits;
    if (session.pending.value) return t().status.queued;
    return view.game.turn === side ? turnText(view, side) : text.friendAway;
  }

  return (
    <>
      <TableScreen
        session={session}
        view={view}
        manners={{ turnText: status, judge: playJudge }}
        chat={{ conversation, paced: false, onRename }}
        sign={<Sign meeting={meeting} onLeave={onLeave} />}
        tools={call.button()}
        call={call.bar}
        review={
          played !== null && (
            <>
              {/* In a tab of its own, so that the friend is not left. */}
              <Link to={boardPath(savedId(played))} class="button plain small" aside>
                <Search />
                <span>{t().local.review}</span>
              </Link>
              <Button class="plain small" icon={CloudUpload} onPress={() => setUploading(room.raw.record())}>
                <span>{text.upload.action}</span>
              </Button>
            </>
          )
        }
        onRename={onRename}
      />
      {uploading !== undefined && <UploadDialog record={uploading} onClose={() => setUploading(undefined)} />}
    </>
  );
}
