import { MessageCircle, MessageCircleOff, Pencil } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/language";
import { preferences } from "../settings/preferences";
import type { TableSession } from "../table/session";
import { Button } from "../ui/Button";
import type { View } from "../wire/generated";
import { ChatLog } from "./ChatLog";
import { Composer } from "./Composer";
import type { Channel, Conversation } from "./conversation";
import { chatSettings } from "./memory";
import "./chat.css";

const CHANNELS: readonly Channel[] = ["players", "spectators"];

export interface ChatPanelProps {
  conversation: Conversation;
  session: TableSession;
  view: View;
  /** Whether the table has the panel on the screen. */
  shown: boolean;
  /** Whether a server limits how fast one can write. */
  paced?: boolean;
  onRename: () => void;
}

export function ChatPanel({ conversation, session, view, shown, paced = true, onRename }: ChatPanelProps) {
  const [picked, pick] = useState<Channel>("players");
  const { muted } = chatSettings.current.value;
  const { name } = preferences.current.value;
  const own = conversation.channel.value;
  const hasBoth = own === "players" && !muted && conversation.lines("spectators").length > 0;
  const channel = hasBoth ? picked : own;
  const last = conversation.lines(channel).at(-1);
  useEffect(() => {
    if (shown && !muted) conversation.markRead(channel);
  }, [conversation, channel, last, shown, muted]);
  useEffect(() => pick("players"), [view.game.id]);

  const text = t().chat;
  return (
    <section class="chat" aria-label={text.title}>
      <div class="chat-head">
        {hasBoth ? (
          CHANNELS.map((each) => (
            <button
              key={each}
              type="button"
              class="chat-channel"
              aria-pressed={each === channel}
              onClick={() => pick(each)}
            >
              {text.channels[each]} <Unread count={conversation.unread(each)} />
            </button>
          ))
        ) : (
          <p class="chat-title clipped">{text.audience[own]}</p>
        )}
        <span class="chat-tools">
          {own === "spectators" && !muted && (
            <Button
              class="plain"
              icon={Pencil}
              label={name ? text.writingAs(name) : text.chooseName}
              onPress={onRename}
            />
          )}
          <Button
            class="plain"
            icon={muted ? MessageCircle : MessageCircleOff}
            label={muted ? text.unmute : text.mute}
            onPress={() => chatSettings.update({ muted: !muted })}
          />
        </span>
      </div>
      {muted && <p class="chat-note quiet small">{text.muted}</p>}
      {!muted && (
        <ChatLog conversation={conversation} session={session} view={view} channel={channel} paced={paced} />
      )}
      {!muted && channel === own && <Composer conversation={conversation} over={view.game.result !== null} />}
    </section>
  );
}

function Unread({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <>
      <span class="chat-unread" aria-hidden="true">
        {count}
      </span>
      <span class="visually-hidden">{t().chat.unread(count)}</span>
    </>
  );
}
