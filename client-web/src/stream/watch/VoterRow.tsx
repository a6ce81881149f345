import { Check, Vote } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import { edgeName, parsePoint, pointName } from "../../board/pointNames";
import { t } from "../../i18n/language";
import { inSpiral } from "../../look/pageLook";
import { Button, Spinner } from "../../ui/Button";
import type { VoteTally } from "../../wire/generated";
import type { Ballot } from "../ballot";
import type { LiveFeed } from "../feed";
import { VoteBars } from "../VoteBars";

interface VoterRowProps {
  feed: LiveFeed;
  tally: VoteTally;
  size: number;
  /** Whether the board shows the position that the vote is on. */
  voting: boolean;
}

/** The open vote as a viewer has it: their own choice, a field for another, and the leaders. */
export function VoterRow({ feed, tally, size, voting }: VoterRowProps) {
  const { ballot } = feed;
  const own = ballot.own.value;
  const text = t().stream.vote;
  const Icon = own === null ? Vote : ballot.isCounted.value ? Check : Spinner;
  return (
    <section class="vote-row" aria-label={text.title}>
      <div>
        <p class="vote-state" role="status">
          <Icon />
          <span>
            {own === null ? text.title : text.yours(pointName(own, size))}
            <span class="quiet" aria-hidden="true">
              {text.count(tally.voters)}
            </span>
          </span>
        </p>
        {voting ? (
          <VoteField ballot={ballot} size={size} />
        ) : (
          <Button class="primary" onPress={() => feed.rejoin()}>
            {text.join}
          </Button>
        )}
      </div>
      {tally.voters === 0 ? (
        <p class="quiet vote-hint">{voting ? text.how : text.elsewhere}</p>
      ) : (
        <VoteBars
          tally={tally}
          size={size}
          own={own}
          press={{ name: text.castFor, run: (at) => ballot.cast(at) }}
        />
      )}
    </section>
  );
}

function VoteField({ ballot, size }: { ballot: Ballot; size: number }) {
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  const errorId = useId();
  const { board, stream } = t();
  return (
    <form
      class="vote-field"
      onSubmit={(event) => {
        event.preventDefault();
        const at = parsePoint(event.currentTarget.querySelector("input")?.value ?? "", size);
        setWrong(at === null);
        if (at === null) return;
        ballot.cast(at);
        setTyped("");
      }}
    >
      <input
        class="input"
        type="text"
        inputMode={inSpiral.value ? "numeric" : "text"}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="send"
        aria-label={stream.vote.field}
        aria-invalid={wrong}
        aria-describedby={wrong ? errorId : undefined}
        placeholder={stream.vote.point}
        value={typed}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          setWrong(false);
        }}
      />
      <Button class="primary">{stream.vote.cast}</Button>
      {wrong && (
        <p id={errorId} class="small" role="alert">
          {board.noSuchPoint(edgeName(size - 1, size), size * size)}
        </p>
      )}
    </form>
  );
}
