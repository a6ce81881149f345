import { Check, Copy, Download } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Button, Spinner } from "../ui/Button";
import { copyText } from "../ui/clipboard";
import { Dialog } from "../ui/Dialog";
import { Note } from "../ui/Note";
import { saveFile } from "../ui/saveFile";
import { codeOf, type PublicKey, publicKeyFile } from "./publicKeys";
import { TrustedKeys } from "./TrustedKeys";
import { useOwnKey } from "./useOwnKey";
import "./signing.css";

/** This browser's public key to give out, and those of others that it trusts. */
export function KeysDialog({ onClose }: { onClose: () => void }) {
  const text = t().signing;
  const key = useOwnKey();
  return (
    <Dialog title={text.title} onClose={onClose}>
      <div class="keys stack">
        <p class="quiet small">{text.lead}</p>
        <section class="stack tight">
          <h3>{text.own.title}</h3>
          {key === undefined && <Spinner />}
          {typeof key === "string" && <Note>{text.noKey[key]}</Note>}
          {typeof key === "object" && <OwnKeyCard publicKey={key.publicKey} hint={text.own.hint} />}
        </section>
        <TrustedKeys ownCode={typeof key === "object" ? codeOf(key.publicKey) : undefined} />
      </div>
    </Dialog>
  );
}

export function OwnKeyCard({ publicKey, hint }: { publicKey: PublicKey; hint: string }) {
  const { signing, links } = t();
  const code = useRef<HTMLParagraphElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async () => setCopied(code.current !== null && (await copyText(code.current)));
  const download = async () =>
    saveFile(
      new Blob([await publicKeyFile(publicKey)], { type: "application/json" }),
      "gomoku-public-key.json",
    );
  return (
    <>
      <p ref={code} class="key-code own">
        {codeOf(publicKey)}
      </p>
      <div class="row fill">
        <Button icon={copied ? Check : Copy} onPress={copy}>
          {copied ? links.copied : signing.own.copy}
        </Button>
        <Button icon={Download} onPress={download}>
          {signing.own.file}
        </Button>
      </div>
      <p class="quiet small">{hint}</p>
    </>
  );
}
