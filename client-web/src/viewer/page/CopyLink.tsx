import { Check, Link as LinkIcon } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/language";
import { useLinkBase } from "../../sharing/useLinkBase";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import { ShareDialog } from "./ShareDialog";
import type { Sitting } from "./sitting";

const COPIED_MS = 2_500;

/** Copies the link to the move shown. Where that fails, or the link would open for nobody else, it shows the links. */
export function CopyLink({ sitting }: { sitting: Sitting }) {
  const base = useLinkBase();
  const text = useRef<HTMLSpanElement>(null);
  const [state, setState] = useState<"copied" | "shown" | null>(null);
  useEffect(() => {
    const timer = state === "copied" ? setTimeout(() => setState(null), COPIED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [state]);

  async function copy(): Promise<void> {
    const copied = sitting.card.peek().access !== "private" && text.current && (await copyText(text.current));
    if (copied) announce(t().links.copied);
    setState(copied ? "copied" : "shown");
  }

  return (
    <>
      <Button class="plain" icon={state === "copied" ? Check : LinkIcon} disabled={!base} onPress={copy}>
        {state === "copied" ? t().links.copied : t().viewer.about.copyLink}
      </Button>
      <span ref={text} class="visually-hidden" aria-hidden="true">
        {base && new URL(sitting.path.value, base.url).href}
      </span>
      {state === "shown" && <ShareDialog sitting={sitting} onClose={() => setState(null)} />}
    </>
  );
}
