import { ShieldCheck, ShieldOff, ShieldQuestionMark } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { KEY_NAME_MAX_CHARS, signerOf, trust } from "./trust";
import "./signing.css";

interface SignatureProps {
  /** The key whose signature held. Null if there was none. */
  code: string | null;
  ownCode: string | undefined;
  /** What it was on. */
  subject: string;
}

/** Says whose key signed something, and offers to trust one that is unknown. */
export function Signature({ code, ownCode, subject }: SignatureProps) {
  const text = t().signing.signature;
  const signer = code === null ? ({ trust: "unsigned" } as const) : signerOf(code, ownCode);
  const Icon = { own: ShieldCheck, trusted: ShieldCheck, unknown: ShieldQuestionMark, unsigned: ShieldOff }[
    signer.trust
  ];
  const name = signer.trust === "trusted" && signer.name;
  return (
    <li class="signature" data-trust={signer.trust}>
      <Icon />
      <div class="stack tight">
        <div>
          <p class="signature-verdict" role="status">
            {name ? text.named(name) : text[signer.trust]}
          </p>
          <p class="quiet small" dir="auto">
            {subject}
          </p>
          {code !== null && signer.trust !== "own" && <p class="key-code quiet">{code}</p>}
        </div>
        {code !== null && signer.trust === "unknown" && <TrustOffer code={code} />}
      </div>
    </li>
  );
}

function TrustOffer({ code }: { code: string }) {
  const { signature, trusted } = t().signing;
  const [name, setName] = useState("");
  return (
    <>
      <p class="small">{signature.check}</p>
      <form
        class="trust-offer"
        onSubmit={(event) => {
          event.preventDefault();
          event.currentTarget.closest("dialog")?.querySelector<HTMLElement>("[data-first-focus]")?.focus();
          trust([{ code, name }]);
        }}
      >
        <input
          class="input"
          value={name}
          maxLength={KEY_NAME_MAX_CHARS}
          aria-label={trusted.name}
          placeholder={trusted.name}
          autocomplete="off"
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Button>{trusted.add}</Button>
      </form>
    </>
  );
}
