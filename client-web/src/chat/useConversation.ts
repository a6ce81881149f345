import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../i18n/language";
import { preferences } from "../settings/preferences";
import type { TableSession } from "../table/session";
import { announce } from "../ui/announcer";
import { asDevice } from "../wire/device";
import { Conversation } from "./conversation";
import { chatMemory, chatSettings } from "./memory";
import { speakerName } from "./speakerName";

/** A room's chat, with each new line said to screen readers unless chat is muted. */
export function useConversation(room: string, session: TableSession): Conversation {
  const conversation = useMemo(
    () =>
      new Conversation(session, chatMemory(room), { name: () => preferences.current.peek().name, asDevice }),
    [room, session],
  );
  useLayoutEffect(() => conversation.begin(), [conversation]);
  useLayoutEffect(() => {
    const putAway = () => conversation.putAway();
    const takeOut = () => conversation.takeOut();
    takeOut();
    addEventListener("pagehide", putAway);
    addEventListener("pageshow", takeOut);
    return () => {
      removeEventListener("pagehide", putAway);
      removeEventListener("pageshow", takeOut);
      putAway();
    };
  }, [conversation]);
  useLayoutEffect(
    () =>
      session.listen((message) => {
        const view = session.view.peek();
        if (message.type !== "chat" || !view || chatSettings.current.peek().muted) return;
        for (const line of message.lines) {
          if (line.channel !== conversation.channel.peek() || conversation.isOwn(line)) continue;
          announce(t().chat.said(speakerName(line, view, session.seat.peek()), line.text));
        }
      }),
    [session, conversation],
  );
  return conversation;
}

/** The count for a badge, which a muted chat does not show. */
export function unreadCount(conversation: Conversation): number {
  if (chatSettings.current.value.muted) return 0;
  return conversation.unread("players") + conversation.unread("spectators");
}
