import { MonitorSmartphone, Pencil } from "lucide-preact";
import { t } from "../i18n/language";
import { Button, Spinner } from "../ui/Button";
import { Note } from "../ui/Note";
import type { View } from "../wire/generated";
import { LinkField, ReachNote } from "./LinkField";
import { Lobby } from "./Lobby";
import { roomLink } from "./links";
import { useLinkBase } from "./useLinkBase";
import type { Visit } from "./visit";

interface WaitingProps {
  visit: Visit;
  view: View;
  onShare: () => void;
  onRename: () => void;
}

/** The creator's screen until a friend joins. */
export function Waiting({ visit, view, onShare, onRename }: WaitingProps) {
  const base = useLinkBase();
  const { invite } = visit.keys.current.value;
  const seat = visit.session.seat.value;
  const name = seat === null ? null : view.seats[seat]?.name;
  const { lobby, links, players } = t();
  return (
    <Lobby title={lobby.inviteTitle} view={view} seat={seat}>
      {visit.cameByInvite.value && <Note>{lobby.ownInvite}</Note>}
      {!invite && <Note>{lobby.inviteElsewhere}</Note>}
      {base && (
        <>
          {invite && (
            <LinkField
              main
              label={links.invite}
              hint={lobby.inviteLead}
              url={roomLink(base.url, visit.room, { invite })}
            />
          )}
          <LinkField label={links.watch} url={roomLink(base.url, visit.room)} />
          <ReachNote reach={base.reach} />
        </>
      )}
      <div class="lobby-extras">
        <Button class="plain small" icon={Pencil} onPress={onRename}>
          <span class="clipped">{name ? `${t().common.yourName}: ${name}` : players.rename}</span>
        </Button>
        <Button class="plain small" icon={MonitorSmartphone} onPress={onShare}>
          {links.resume}
        </Button>
      </div>
      <p class="lobby-wait quiet" role="status">
        <Spinner />
        {lobby.waiting}
        {view.spectators > 0 && ` · ${players.watching(view.spectators)}`}
      </p>
    </Lobby>
  );
}
