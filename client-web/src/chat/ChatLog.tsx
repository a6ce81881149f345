import { Ban } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { currentLanguage, explain, t } from "../i18n/language";
import type { TableSession } from "../table/session";
import { Button, Spinner } from "../ui/Button";
import { ConfirmDialog } from "../ui/Dialog";
import { ErrorNote } from "../ui/Note";
import { CHAT_BURST, CHAT_MAX_CHARS, CHAT_REFILL_SECONDS, type View } from "../wire/generated";
import { useRequest } from "../wire/useRequest";
import type { Channel, Conversation, Unsent } from "./conversation";
import { speakerName } from "./speakerName";

/** A reader this near the end is kept at the end. */
const NEAR_END_PX = 24;

interface ChatLogProps {
  conversation: Conversation;
  session: TableSession;
  view: View;
  channel: Channel;
  paced: boolean;
}

export function ChatLog({ conversation, session, view, channel, paced }: ChatLogProps) {
  const lines = conversation.lines(channel);
  const unsent = channel === conversation.channel.value ? conversation.unsent.value : [];
  const [target, setTarget] = useState<{ voice: string; name: string } | null>(null);
  const { problem, run } = useRequest();
  const log = useRef<HTMLElement>(null);
  const atEnd = useRef(true);
  const toEnd = () => log.current?.scrollTo(0, log.current.scrollHeight);
  useLayoutEffect(() => {
    atEnd.current = true;
    toEnd();
  }, [channel, conversation.unsent.value, problem]);
  useLayoutEffect(() => {
    if (atEnd.current) toEnd();
  }, [lines.at(-1)]);
  useLayoutEffect(() => {
    // The box changes when its sheet opens, and when a phone's keyboard does.
    const observer = new ResizeObserver(() => atEnd.current && toEnd());
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, []);
  const silence = async (voice: string) => {
    await conversation.silence(voice);
    // The button that had the focus has gone with the lines.
    log.current?.focus();
  };

  const text = t().chat;
  return (
    <section
      ref={log}
      class="chat-log"
      aria-label={text.messages}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        atEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
      }}
    >
      <p class="chat-about quiet">
        {text.about[channel]} {text.length(CHAT_MAX_CHARS)}{" "}
        {paced && text.rate(CHAT_BURST, CHAT_REFILL_SECONDS)}
      </p>
      <ol>
        {lines.map((line) => {
          const name = speakerName(line, view, session.seat.value);
          const own = conversation.isOwn(line);
          return (
            <li key={line.number} class="chat-line" data-own={own}>
              <p title={new Date(line.at).toLocaleString(currentLanguage())}>
                <bdi class="chat-name">{name}</bdi> <bdi>{line.text}</bdi>
              </p>
              {line.channel === "spectators" && session.creator.value && !own && (
                <Button
                  class="plain"
                  icon={Ban}
                  label={text.silenceName(name)}
                  onPress={() => setTarget({ voice: line.voice, name })}
                />
              )}
            </li>
          );
        })}
        {unsent.map((message) => (
          <UnsentLine key={`unsent-${message.key}`} conversation={conversation} message={message} />
        ))}
      </ol>
      {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
      {target && (
        <ConfirmDialog
          dangerous
          title={text.silenceTitle(target.name)}
          text={text.silenceText}
          action={text.silence}
          onConfirm={() => run(() => silence(target.voice))}
          onClose={() => setTarget(null)}
        />
      )}
    </section>
  );
}

function UnsentLine({ conversation, message }: { conversation: Conversation; message: Unsent }) {
  const text = t().chat;
  const { problem } = message;
  if (!problem) {
    return (
      <li class="chat-unsent quiet">
        <p>
          <Spinner /> <span class="visually-hidden">{text.sending}</span> <bdi>{message.text}</bdi>
        </p>
      </li>
    );
  }
  // Either button goes away with its message, so the focus is handed to the field.
  const press = (action: "retry" | "edit") => (event: MouseEvent) => {
    if (event.target instanceof Element) event.target.closest(".chat")?.querySelector("input")?.focus();
    conversation[action](message);
  };
  return (
    <li class="chat-unsent" data-failed="true">
      <p>
        <bdi>{message.text}</bdi>
      </p>
      <p role="alert">
        {text.notSent}{" "}
        {typeof problem === "object" && problem.limit.name === "chat"
          ? text.rate(CHAT_BURST, CHAT_REFILL_SECONDS)
          : explain(problem)}
      </p>
      <div class="row">
        <Button onPress={press("retry")}>{text.resend}</Button>
        <Button onPress={press("edit")}>{text.edit}</Button>
      </div>
    </li>
  );
}
