import { MessageCircle, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/language";
import { useCloseOnBack } from "../shell/backGuard";
import { Button } from "../ui/Button";
import type { ChatSpace } from "./chatSpace";
import { focusBoard } from "./focusBoard";

/** The chat's box. It stays mounted while hidden, so that a half-written line is kept. */
export function ChatSlot({ space, children }: { space: ChatSpace; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const opened = space.place === "sheet" && space.shown;
  useCloseOnBack(opened, () => space.setOpen(false));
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
      hidden={!space.shown}
      onKeyDown={(event) =>
        event.key === "Escape" && (space.place === "sheet" ? space.setOpen(false) : focusBoard())
      }
    >
      {children}
      {opened && (
        <Button
          class="plain chat-close"
          icon={X}
          label={t().actions.closeChat}
          onPress={() => space.setOpen(false)}
        />
      )}
    </div>
  );
}

/** Opens the sheet, and counts the lines that wait there. */
export function ChatButton({ space, unread }: { space: ChatSpace; unread: number }) {
  const label = unread > 0 ? t().actions.chatUnread(unread) : t().actions.chat;
  return (
    <button
      type="button"
      class="button plain icon chat-button"
      aria-label={label}
      title={label}
      aria-expanded={space.shown}
      onClick={() => space.setOpen(!space.shown)}
    >
      <MessageCircle />
      {unread > 0 && <b aria-hidden="true">{unread > 9 ? "9+" : unread}</b>}
    </button>
  );
}
