import { Radio, Square, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { StreamSwitch } from "../../advice/SettingsDialog";
import { explain, t } from "../../i18n/language";
import { OverlayButton } from "../../overlay/OverlayButton";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import { ErrorNote, Note } from "../../ui/Note";
import { useRequest } from "../../wire/useRequest";
import type { LiveLink } from "../link";
import { WatchLink } from "../WatchLink";
import type { Hosting } from "./hosting";
import { liveMemory } from "./memory";

interface LiveDialogProps {
  hosting: Hosting;
  link: LiveLink;
  onClose(): void;
}

/** The links to a live board, who may edit it, and the ways to end it. */
export function LiveDialog({ hosting, link, onClose }: LiveDialogProps) {
  const [removing, setRemoving] = useState(false);
  const { shared, code } = liveMemory.current.value;
  const { host } = t().stream;
  const isHost = hosting.broadcast.value !== null;
  if (removing)
    return <RemoveDialog hosting={hosting} onDone={onClose} onCancel={() => setRemoving(false)} />;
  return (
    <Dialog title={isHost ? host.title : t().stream.title} wide onClose={onClose}>
      <div class="live-dialog">
        <WatchLink board={link.id} />
        <div class="stack">
          {isHost ? (
            <p>{host.lead}</p>
          ) : (
            <>
              <Note>{host.elsewhereLead}</Note>
              <Button class="primary" icon={Radio} onPress={() => hosting.hostHere()}>
                {host.hostHere}
              </Button>
            </>
          )}
          <OverlayButton of={{ kind: "live", id: link.id }} />
          <div class="stack tight">
            <Switch label={host.showCode} on={code} onChange={(on) => liveMemory.update({ code: on })} />
            <StreamSwitch />
            <Switch label={host.letEdit} on={shared} onChange={(on) => liveMemory.update({ shared: on })} />
            <p class="quiet small">{host.letEditHint}</p>
          </div>
          <div class="row fill">
            <Button
              icon={Square}
              onPress={() => {
                onClose();
                hosting.stop();
              }}
            >
              {host.stop}
            </Button>
            <Button icon={Trash2} onPress={() => setRemoving(true)}>
              {host.remove.action}
            </Button>
          </div>
          <p class="quiet small">{host.stopHint}</p>
        </div>
      </div>
    </Dialog>
  );
}

function RemoveDialog({ hosting, onDone, onCancel }: { hosting: Hosting; onDone(): void; onCancel(): void }) {
  const { busy, problem, run } = useRequest();
  const text = t().stream.host.remove;
  return (
    <Dialog title={text.title} onClose={onCancel}>
      <p>{text.text}</p>
      {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
      <div class="row fill">
        <Button onPress={onCancel}>{t().common.cancel}</Button>
        <Button class="danger" busy={busy} onPress={() => void run(() => hosting.remove().then(onDone))}>
          {text.action}
        </Button>
      </div>
    </Dialog>
  );
}
