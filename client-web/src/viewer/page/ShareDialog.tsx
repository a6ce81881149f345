import { t } from "../../i18n/language";
import { LinkField, ReachNote } from "../../sharing/LinkField";
import { useLinkBase } from "../../sharing/useLinkBase";
import { gamePath } from "../../shell/paths";
import { Spinner } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import { Note } from "../../ui/Note";
import type { Sitting } from "./sitting";

/** The links to what is open and to the move shown, and for a study's owners, who may edit it. */
export function ShareDialog({ sitting, onClose }: { sitting: Sitting; onClose: () => void }) {
  const base = useLinkBase();
  const link = sitting.link.value;
  const { study, viewer, links, common } = t();
  return (
    <Dialog title={link ? study.share : links.title} onClose={onClose}>
      {base ? (
        <>
          <LinkField
            label={link ? study.link : study.gameLink}
            url={new URL(gamePath(sitting.id.value), base.url).href}
          />
          <LinkField label={viewer.about.linkToMove} url={new URL(sitting.path.value, base.url).href} />
          {sitting.card.value.access === "private" && <Note>{study.isPrivate}</Note>}
          {link?.owner.value && link.state.value === "live" && (
            <Switch
              label={study.anyoneEdits}
              on={link.presence.value?.editors === "anyone"}
              onChange={(on) => link.setEditors(on ? "anyone" : "owners")}
            />
          )}
          <ReachNote reach={base.reach} />
        </>
      ) : (
        <p class="quiet" role="status">
          <Spinner /> {common.loading}
        </p>
      )}
    </Dialog>
  );
}
