import { MonitorSmartphone, Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { SeatButton } from "../computer/SeatButton";
import { t } from "../i18n/language";
import { OverlayButton } from "../overlay/OverlayButton";
import { LinkField, ReachNote } from "../sharing/LinkField";
import { useLinkBase } from "../sharing/useLinkBase";
import { Button, Spinner } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Note } from "../ui/Note";
import type { View } from "../wire/generated";
import { HostedSeat } from "./HostedSeat";
import { Lobby } from "./Lobby";
import { hasSeveralInvites, roomLink } from "./links";
import { Listing } from "./visibility";
import type { Visit } from "./visit";

interface WaitingProps {
  visit: Visit;
  view: View;
  onShare: () => void;
  onRename: () => void;
}

/** The screen of a creator, a host or a host's first player, until all seats are taken. */
export function Waiting({ visit, view, onShare, onRename }: WaitingProps) {
  const base = useLinkBase();
  const seat = visit.session.seat.value;
  const creator = visit.session.creator.value;
  const name = seat === null ? null : view.seats[seat]?.name;
  const { lobby, links, players } = t();
  const Invites = hasSeveralInvites(view) ? HostsInvites : FriendsInvite;
  const title = view.hosted ? lobby.hostTitle : lobby.inviteTitle;
  const watching = view.spectators;
  return (
    <Lobby title={creator ? title : lobby.seatedTitle} view={view} seat={seat}>
      {!creator && <p>{lobby.seatedLead}</p>}
      {creator && base && <Invites visit={visit} view={view} base={base.url} />}
      {base && view.visibility !== "private" && (
        <LinkField label={links.watch} url={roomLink(base.url, visit.room)} />
      )}
      <Listing visit={visit} view={view} />
      {base && <ReachNote reach={base.reach} />}
      <div class="lobby-extras">
        {creator && !hasSeveralInvites(view) && (
          <SeatButton visit={visit} view={view} seat={view.taken.indexOf(false)} />
        )}
        {seat !== null && (
          <Button class="plain small" icon={Pencil} onPress={onRename}>
            <span class="clipped">{name ? `${t().common.yourName}: ${name}` : players.rename}</span>
          </Button>
        )}
        <Button class="plain small" icon={MonitorSmartphone} onPress={onShare}>
          {links.resume}
        </Button>
        {view.visibility !== "private" && (
          <OverlayButton class="plain small for-desktop" of={{ kind: "room", id: visit.room }} />
        )}
      </div>
      <div class="lobby-foot">
        <p class="lobby-wait quiet" role="status">
          <Spinner />
          {waitingText(view)}
          {watching > 0 && ` · ${players.watching(watching)}`}
        </p>
        {creator && <CancelButton visit={visit} />}
      </div>
    </Lobby>
  );
}

interface InvitesProps {
  visit: Visit;
  view: View;
  base: URL;
}

function FriendsInvite({ visit, base }: InvitesProps) {
  const { invite } = visit.keys.current.value;
  const { lobby, links } = t();
  if (!invite) return <Note>{lobby.inviteElsewhere}</Note>;
  return (
    <>
      {visit.cameByInvite.value && <Note>{lobby.ownInvite}</Note>}
      <LinkField
        main
        label={links.invite}
        hint={lobby.inviteLead}
        url={roomLink(base, visit.room, { invite })}
      />
    </>
  );
}

function HostsInvites({ visit, view, base }: InvitesProps) {
  const { lobby } = t();
  return (
    <>
      {visit.cameByInvite.value && visit.session.seat.value === null && <Note>{lobby.hostOwnInvite}</Note>}
      {visit.keys.current.value.invites ? (
        view.hosted && <p class="quiet small">{lobby.hostLead}</p>
      ) : (
        <Note>{lobby.inviteElsewhere}</Note>
      )}
      <ul class="stack tight">
        {view.game.seats.map(
          (seat, side) =>
            (view.hosted || seat !== visit.session.seat.value) && (
              <HostedSeat key={seat} visit={visit} view={view} side={side} base={base} />
            ),
        )}
      </ul>
    </>
  );
}

function CancelButton({ visit }: { visit: Visit }) {
  const [confirming, setConfirming] = useState(false);
  const close = () => setConfirming(false);
  const cancel = () => {
    close();
    visit.session.act({ type: "abort" });
  };
  const { lobby } = t();
  return (
    <>
      <Button
        class="plain small"
        busy={visit.session.pending.value !== null}
        onPress={() => setConfirming(true)}
      >
        {lobby.cancel}
      </Button>
      {confirming && (
        <Dialog title={lobby.cancelTitle} onClose={close}>
          <p>{lobby.cancelText}</p>
          <div class="row fill">
            <Button onPress={close}>{lobby.keepWaiting}</Button>
            <Button class="danger" onPress={cancel}>
              {lobby.cancel}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function waitingText(view: View): string {
  const { taken, game } = view;
  const { lobby, common } = t();
  if (!hasSeveralInvites(view)) return lobby.waiting;
  if (taken.length === 2 && !taken.includes(true)) return lobby.waitingForBoth;
  const awaited = game.seats.flatMap((seat, side) => (taken[seat] ? [] : common.side(side)));
  return lobby.waitingForSide(awaited.join(", "));
}
