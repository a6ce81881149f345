import { MessageCircle, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import type { ChatPanel } from "./chatPanel";

/** The chat's box. It stays mounted while hidden, so that a half-written line is kept. */
export function ChatSlot({ panel, children }: { panel: ChatPanel; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const opened = panel.place === "sheet" && panel.shown;
  useLayoutEffect(() => {
    if (!opened) return;
    const opener = document.activeElement;
    box.current?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, [opened]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from the controls inside.
    <div
      ref={box}
      class="chat-slot card"
      tabIndex={-1}
      hidden={!panel.shown}
      onKeyDown={(event) => event.key === "Escape" && panel.setOpen(false)}
    >
      {children}
      {opened && (
        <Button
          class="plain chat-close"
          icon={X}
          label={t().actions.closeChat}
          onPress={() => panel.setOpen(false)}
        />
      )}
    </div>
  );
}

/** Opens the sheet, and counts the lines that wait there. */
export function ChatButton({ panel, unread }: { panel: ChatPanel; unread: number }) {
  const label = unread > 0 ? t().actions.chatUnread(unread) : t().actions.chat;
  return (
    <button
      type="button"
      class="button plain icon chat-button"
      aria-label={label}
      title={label}
      aria-expanded={panel.shown}
      onClick={() => panel.setOpen(!panel.shown)}
    >
      <MessageCircle />
      {unread > 0 && <b aria-hidden="true">{unread > 9 ? "9+" : unread}</b>}
    </button>
  );
}
