import { useState } from "preact/hooks";
import { upload } from "../archive/importing/upload";
import { explain, t } from "../i18n/language";
import { Link } from "../shell/Link";
import { gamePath } from "../shell/paths";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ErrorNote } from "../ui/Note";
import { RequestError } from "../wire/http";
import { useRequest } from "../wire/useRequest";

/** Sends a game that was played peer to peer to the server's archive, if its player says so. */
export function UploadDialog({ record, onClose }: { record: string; onClose: () => void }) {
  const [stored, setStored] = useState<string | null>(null);
  const { busy, problem, run } = useRequest();
  const text = t().peer.upload;
  async function send(): Promise<void> {
    const report = await upload(new Blob([record]), {}, new AbortController().signal, () => undefined);
    const id = report.games[0]?.id;
    if (!id) throw new RequestError("bad_message");
    setStored(id);
  }
  return (
    <Dialog title={text.title} onClose={onClose}>
      <p role="status">{stored ? text.done : text.text}</p>
      {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
      <div class="row fill">
        <Button onPress={onClose}>{stored ? t().common.close : t().common.cancel}</Button>
        {stored ? (
          <Link to={gamePath(stored)} class="button primary" aside>
            {text.open}
          </Link>
        ) : (
          <Button class="primary" busy={busy} onPress={() => run(send)}>
            {text.action}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
