import { Bot } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { explain, t } from "../i18n/language";
import { Link } from "../shell/Link";
import { OwnKeyCard } from "../signing/KeysDialog";
import { useOwnKey } from "../signing/useOwnKey";
import { Spinner } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Note } from "../ui/Note";
import { site } from "../wire/api";
import { problemOf } from "../wire/http";
import type { Hindrance } from "./admission";

interface FallbackProps {
  hindrance: Hindrance;
  /** Of the same game against the computer on this device. */
  path: string;
  onClose: () => void;
}

/** Says why the server's computer will not play, and offers this device's. */
export function Fallback({ hindrance, path, onClose }: FallbackProps) {
  const text = t().computerAccess;
  return (
    <Dialog title={text.title} onClose={onClose}>
      <p>
        {explain(hindrance)} {text.lead}
      </p>
      <Link to={path} class="button primary">
        <Bot />
        {text.playHere}
      </Link>
      {hindrance === "key_not_listed" && <KeyToSend />}
    </Dialog>
  );
}

function KeyToSend() {
  const text = t().computerAccess;
  const key = useOwnKey();
  const [contact, setContact] = useState<string | null>(null);
  useEffect(() => void site().then((facts) => setContact(facts.contact), problemOf), []);
  if (key === undefined) return <Spinner />;
  if (typeof key === "string") return <Note>{text.noKey[key]}</Note>;
  return (
    <section class="stack tight">
      <h3>{text.keyTitle}</h3>
      <OwnKeyCard publicKey={key.publicKey} hint={contact ? text.sendTo(contact) : text.send} />
    </section>
  );
}
