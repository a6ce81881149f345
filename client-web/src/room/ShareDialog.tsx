import { KeyRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Button, Spinner } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { View } from "../wire/generated";
import { LinkField, ReachNote } from "./LinkField";
import { roomLink } from "./links";
import { useLinkBase } from "./useLinkBase";
import type { Visit } from "./visit";

/** The room's three links, as far as this visitor holds them. */
export function ShareDialog({ visit, view, onClose }: { visit: Visit; view: View; onClose: () => void }) {
  const base = useLinkBase();
  // The private link stays covered until asked for, since screens get shared and streamed.
  const [revealed, setRevealed] = useState(false);
  const { token, invite } = visit.keys.current.value;
  const seated = visit.session.seat.value !== null;
  const waiting = !view.game.started;
  const { links } = t();
  return (
    <Dialog title={links.title} onClose={onClose}>
      {base ? (
        <>
          <LinkField
            label={links.watch}
            hint={view.visibility === "private" ? links.privateWatchHint : links.watchHint}
            url={roomLink(base.url, visit.room)}
          />
          {seated && invite && (
            <LinkField
              label={links.invite}
              hint={waiting ? links.inviteHint : links.usedInviteHint}
              url={roomLink(base.url, visit.room, { invite })}
            />
          )}
          {seated && revealed && (
            <LinkField
              takesFocus
              label={links.resume}
              hint={links.resumeHint}
              url={roomLink(base.url, visit.room, { seat: token, invite: waiting ? invite : undefined })}
            />
          )}
          {seated && !revealed && (
            <div class="field">
              <p class="field-label">{links.resume}</p>
              <p class="quiet small">{links.resumeHint}</p>
              <Button icon={KeyRound} onPress={() => setRevealed(true)}>
                {links.reveal}
              </Button>
            </div>
          )}
          <ReachNote reach={base.reach} />
        </>
      ) : (
        <p class="lobby-wait quiet" role="status">
          <Spinner /> {t().common.loading}
        </p>
      )}
    </Dialog>
  );
}
