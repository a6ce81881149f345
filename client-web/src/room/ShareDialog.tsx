import { KeyRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { DownloadPosition } from "../board/picture/DownloadPosition";
import { t } from "../i18n/language";
import { OverlayButton } from "../overlay/OverlayButton";
import { LinkField, ReachNote } from "../sharing/LinkField";
import { useLinkBase } from "../sharing/useLinkBase";
import { gamePath } from "../shell/paths";
import { isCalledOff } from "../table/wording";
import { Button, Spinner } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { View } from "../wire/generated";
import { hasOpenSeat } from "./entrances";
import { hasSeveralInvites, roomLink } from "./links";
import { VisibilityField } from "./visibility";
import type { Visit } from "./visit";

/** Who can watch, the links as far as this visitor holds them, and a picture of the board. */
export function ShareDialog({ visit, view, onClose }: { visit: Visit; view: View; onClose: () => void }) {
  const base = useLinkBase();
  const belongs = visit.belongs.value;
  const closed = view.visibility === "private";
  const { links } = t();
  const { id, number, started, result, setup } = view.game;
  return (
    <Dialog title={links.title} onClose={onClose}>
      {base && result && !isCalledOff(result) && (
        <LinkField
          label={links.game}
          hint={closed ? links.privateGameHint : links.gameHint}
          url={new URL(gamePath(id), base.url).href}
        />
      )}
      {belongs && <VisibilityField visit={visit} view={view} />}
      {!belongs && closed && <p>{t().live.visibility.private.meaning}</p>}
      {base ? (
        <>
          {!closed && (
            <LinkField
              label={links.watch}
              hint={hasOpenSeat(view) ? undefined : links.watchHint}
              url={roomLink(base.url, visit.room)}
            />
          )}
          {belongs && <Invites visit={visit} view={view} base={base.url} />}
          {belongs && <PrivateLink visit={visit} view={view} base={base.url} />}
          <ReachNote reach={base.reach} />
        </>
      ) : (
        <p class="lobby-wait quiet" role="status">
          <Spinner /> {t().common.loading}
        </p>
      )}
      {closed ? (
        <p class="quiet small">{links.noOverlay}</p>
      ) : (
        <OverlayButton of={{ kind: "room", id: visit.room }} />
      )}
      {started && setup.board.kind === "grid" && (
        <DownloadPosition name={`tengen-${setup.rules}-${number}`} />
      )}
    </Dialog>
  );
}

interface LinksProps {
  visit: Visit;
  view: View;
  base: URL;
}

function Invites({ visit, view, base }: LinksProps) {
  const { invite, invites } = visit.keys.current.value;
  const { links, common } = t();
  if (!hasSeveralInvites(view)) {
    const hint = view.game.started ? links.usedInviteHint : links.inviteHint;
    return invite && !view.seats.some(({ computer }) => computer) ? (
      <LinkField label={links.invite} hint={hint} url={roomLink(base, visit.room, { invite })} />
    ) : null;
  }
  return (
    <>
      {invites?.map(
        (invite, seat) =>
          invite &&
          !view.seats[seat]?.computer && (
            <LinkField
              key={invite}
              label={links.inviteFor(view.seats[seat]?.name ?? common.side(view.game.seats.indexOf(seat)))}
              hint={view.taken[seat] ? links.usedInviteHint : undefined}
              url={roomLink(base, visit.room, { invite })}
            />
          ),
      )}
    </>
  );
}

/** Covered until asked for, since screens get shared and streamed. */
function PrivateLink({ visit, view, base }: LinksProps) {
  const [revealed, setRevealed] = useState(false);
  const { token, invite, invites } = visit.keys.current.value;
  const { links } = t();
  const hint = visit.session.seat.value === null ? links.hostResumeHint : links.resumeHint;
  const carried = hasSeveralInvites(view) ? { invites } : { invite: view.game.started ? undefined : invite };
  if (revealed) {
    return (
      <LinkField
        takesFocus
        label={links.resume}
        hint={hint}
        url={roomLink(base, visit.room, { seat: token, ...carried })}
      />
    );
  }
  return (
    <div class="field">
      <p class="field-label">{links.resume}</p>
      <p class="quiet small">{hint}</p>
      <Button icon={KeyRound} onPress={() => setRevealed(true)}>
        {links.reveal}
      </Button>
    </div>
  );
}
