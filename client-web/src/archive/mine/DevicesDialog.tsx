import { Link2, Unlink } from "lucide-preact";
import { useState } from "preact/hooks";
import { explain, t } from "../../i18n/language";
import { LinkField } from "../../sharing/LinkField";
import { useLinkBase } from "../../sharing/useLinkBase";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorNote, Note } from "../../ui/Note";
import type { Shelf } from "../../wire/generated";
import { useRequest } from "../../wire/useRequest";
import { makeLink, unlink } from "../api";
import { gamesChanged } from "../list/changes";
import { ActionDialog } from "../owner/ActionDialog";

/** The private link that carries My games to another device. The server can tell it only once. */
export function DevicesDialog({ shelf, onClose }: { shelf: Shelf | null; onClose: () => void }) {
  const text = t().devices;
  const base = useLinkBase();
  const [secret, setSecret] = useState<string | null>(null);
  const [ending, setEnding] = useState(false);
  const { busy, problem, run } = useRequest();
  const { has_link: hasLink = false, devices = 1 } = shelf ?? {};
  const make = async () => {
    setSecret((await makeLink()).link);
    gamesChanged();
  };
  const end = async () => {
    await unlink();
    setSecret(null);
    gamesChanged();
  };

  return (
    <Dialog title={text.title} onClose={onClose}>
      <p>{text.lead}</p>
      {secret && base ? (
        <>
          <LinkField
            label={text.link}
            hint={text.warning}
            url={new URL(`my-games#link=${secret}`, base.url).href}
            main
            takesFocus
          />
          {base.reach !== "anywhere" && <Note>{text.reach[base.reach]}</Note>}
        </>
      ) : (
        <div class="stack tight">
          <Button class="primary" icon={Link2} busy={busy || secret !== null} onPress={() => void run(make)}>
            {hasLink ? text.replace : text.make}
          </Button>
          <p class="quiet small">{hasLink ? text.replaceHint : text.warning}</p>
        </div>
      )}
      {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
      {(hasLink || devices > 1) && (
        <div class="devices-end stack tight">
          {devices > 1 && <p class="small">{text.shared(devices)}</p>}
          <Button icon={Unlink} onPress={() => setEnding(true)}>
            {text.end}
          </Button>
        </div>
      )}
      {ending && (
        <ActionDialog
          title={text.endTitle}
          action={text.end}
          dangerous
          act={end}
          onClose={() => setEnding(false)}
        >
          <p>{text.endEffect}</p>
        </ActionDialog>
      )}
    </Dialog>
  );
}
