import { useState } from "preact/hooks";
import { socketsBlocked } from "../connection/blocked";
import { explain, t } from "../i18n/language";
import { LinkField } from "../sharing/LinkField";
import { useLinkBase } from "../sharing/useLinkBase";
import { Button } from "../ui/Button";
import { ConfirmDialog, Dialog } from "../ui/Dialog";
import { Note } from "../ui/Note";
import { pairingPath, spokenId } from "./address";
import type { Meeting } from "./meeting";

interface SignProps {
  meeting: Meeting;
  onLeave: () => void;
  /** Where there is room for every word. */
  worded?: boolean;
}

/** Whether the two are connected, and by which way. It opens the explanation, the link and the way to leave. */
export function Sign({ meeting, onLeave, worded = false }: SignProps) {
  const [open, setOpen] = useState<"about" | "leave" | null>(null);
  const close = () => setOpen(null);
  const path = meeting.link.path.value;
  const text = t().peer;
  const searching = meeting.signalling.together.value || meeting.signalling.problem.value === "unreachable";
  return (
    <>
      <span class="peer-sign" role="status" data-path={path ?? "none"} data-worded={worded}>
        <button type="button" title={text.connection} onClick={() => setOpen("about")}>
          {path ? (
            <>
              <span class="peer-sign-more">{text.connected} · </span>
              {text.paths[path]}
            </>
          ) : searching ? (
            t().connection.connecting
          ) : worded ? (
            t().lobby.waiting
          ) : (
            text.waiting
          )}
        </button>
      </span>
      {open === "about" && <About meeting={meeting} onLeave={() => setOpen("leave")} onClose={close} />}
      {open === "leave" && (
        <ConfirmDialog
          dangerous
          title={text.leaveTitle}
          text={text.leaveText}
          action={text.leave}
          onConfirm={onLeave}
          onClose={close}
        />
      )}
    </>
  );
}

function About({
  meeting,
  onLeave,
  onClose,
}: {
  meeting: Meeting;
  onLeave: () => void;
  onClose: () => void;
}) {
  const base = useLinkBase();
  const path = meeting.link.path.value;
  const problem = meeting.signalling.problem.value;
  const text = t().peer;
  const ofServer = socketsBlocked.value ? t().connection.blocked : problem && explain(problem);
  return (
    <Dialog title={text.connection} onClose={onClose}>
      <p>{text.about[path ?? "none"]}</p>
      {problem && problem !== "unknown_pairing" && <Note>{path ? text.serverAway : ofServer}</Note>}
      {base && (
        <LinkField
          label={text.linkFor(spokenId(meeting.id))}
          hint={text.linkHint}
          url={new URL(pairingPath(meeting.id), base.url).href}
        />
      )}
      <Button onPress={onLeave}>{text.leave}</Button>
    </Dialog>
  );
}
