import { SendHorizontal } from "lucide-preact";
import { useId } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { CHAT_MAX_CHARS } from "../wire/generated";
import type { Conversation } from "./conversation";
import { lengthOf } from "./length";

/** The length from which the count is shown. */
const COUNT_FROM = CHAT_MAX_CHARS - 50;

/** The field, and for a player the phrases that suit the moment. A long text is never cut short. */
export function Composer({ conversation, over }: { conversation: Conversation; over: boolean }) {
  const countId = useId();
  const text = t().chat;
  const draft = conversation.draft.value;
  const length = lengthOf(draft);
  const excess = length - CHAT_MAX_CHARS;
  const said = [
    ...conversation.lines("players").filter((line) => conversation.isOwn(line)),
    ...conversation.unsent.value,
  ];
  const phrases = Object.values(over ? text.phrasesAfter : text.phrasesBefore);
  return (
    <form
      class="composer"
      onSubmit={(event) => {
        event.preventDefault();
        conversation.say(draft);
        conversation.draft.value = "";
      }}
    >
      {conversation.channel.value === "players" && length < COUNT_FROM && (
        <div class="chat-phrases">
          {phrases.map((phrase) => (
            <Button
              key={phrase}
              disabled={said.at(-1)?.text === phrase}
              onPress={() => conversation.say(phrase)}
            >
              {phrase}
            </Button>
          ))}
        </div>
      )}
      <p id={countId} class="chat-count" data-over={excess > 0} hidden={length < COUNT_FROM}>
        <span role="alert">{excess > 0 && text.length(CHAT_MAX_CHARS)}</span> {length}/{CHAT_MAX_CHARS}
      </p>
      <input
        class="input"
        type="text"
        autocomplete="off"
        enterKeyHint="send"
        aria-label={text.message}
        aria-describedby={countId}
        aria-invalid={excess > 0}
        placeholder={text.placeholder}
        value={draft}
        onInput={(event) => {
          conversation.draft.value = event.currentTarget.value;
        }}
      />
      <Button class="plain" icon={SendHorizontal} label={text.send} disabled={length === 0 || excess > 0} />
    </form>
  );
}
