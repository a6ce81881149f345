import { Check, Copy, Info, QrCode as QrIcon, Share2 } from "lucide-preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { copyText } from "../ui/clipboard";
import { Dialog } from "../ui/Dialog";
import { ErrorNote } from "../ui/Note";
import { QrCode } from "../ui/QrCode";
import type { Reach } from "./linkBase";

const COPIED_MS = 2_500;

interface LinkFieldProps {
  label: string;
  hint?: string;
  url: string;
  /** The link that the screen is about: shown whole, over labelled buttons. */
  main?: boolean;
  /** For a field that replaces the button which had the focus. */
  takesFocus?: boolean;
}

/** A link as selectable text, with Copy, Share where the device has it, and a QR code. */
export function LinkField({ label, hint, url, main = false, takesFocus = false }: LinkFieldProps) {
  const text = useRef<HTMLParagraphElement>(null);
  const labelId = useId();
  const [copy, setCopy] = useState<"copied" | "refused" | null>(null);
  const [showingCode, setShowingCode] = useState(false);
  useEffect(() => {
    const timer = copy === "copied" ? setTimeout(() => setCopy(null), COPIED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [copy]);

  useLayoutEffect(() => {
    if (takesFocus) text.current?.parentElement?.querySelector("button")?.focus();
  }, [takesFocus]);

  const { links } = t();
  const named = (name: string) => (main ? { children: name } : { label: name });
  const onCopy = async () => setCopy(text.current && (await copyText(text.current)) ? "copied" : "refused");
  // The promise is rejected when the person closes the share sheet, which is no error.
  const onShare = () => navigator.share({ url }).catch(() => undefined);

  return (
    <fieldset class="link-field field" data-main={main} aria-labelledby={labelId}>
      <p id={labelId} class="field-label">
        {label}
      </p>
      {hint && <p class="quiet small">{hint}</p>}
      <div class="link-row">
        <p ref={text} class="link-text">
          {url}
        </p>
        <Button
          class={main ? "primary" : ""}
          icon={copy === "copied" ? Check : Copy}
          onPress={onCopy}
          {...named(copy === "copied" ? links.copied : links.copy)}
        />
        {"share" in navigator && <Button icon={Share2} onPress={onShare} {...named(links.share)} />}
        <Button icon={QrIcon} onPress={() => setShowingCode(true)} {...named(links.qr)} />
      </div>
      <span class="visually-hidden" role="status">
        {copy === "copied" && links.copied}
      </span>
      {copy === "refused" && <ErrorNote>{links.copyByHand}</ErrorNote>}
      {showingCode && (
        <Dialog title={label} onClose={() => setShowingCode(false)}>
          <QrCode text={url} />
        </Dialog>
      )}
    </fieldset>
  );
}

/** Says when links will not open for a distant friend, and what to do about it. */
export function ReachNote({ reach }: { reach: Reach }) {
  const { links } = t();
  if (reach === "anywhere") return null;
  return (
    <div class="reach note">
      <Info />
      <div>
        {links.reach[reach]}
        <details>
          <summary>{links.distantFriend}</summary>
          {links.distantFriendHint} <code>tengen serve --public-url https://…</code>
        </details>
      </div>
    </div>
  );
}
