import { Dices, Play, Vote, X } from "lucide-preact";
import { pointName } from "../../board/pointNames";
import { t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { VoteBars } from "../VoteBars";
import type { Broadcast } from "./broadcast";

/** Opens a vote, shows how it stands, and plays its winner. One button does both, so it keeps the focus. */
export function HostVote({ broadcast, size }: { broadcast: Broadcast; size: number }) {
  const tally = broadcast.tally.value;
  const text = t().stream.vote;
  const [leader, ...tied] = broadcast.leaders;
  const play =
    tied.length > 0
      ? text.drawLots
      : leader === undefined
        ? text.playWinner
        : text.play(pointName(leader, size));
  return (
    <section class="vote-row" data-open={tally !== null} aria-label={text.title}>
      <div>
        {tally && (
          <p class="vote-state">
            <Vote />
            <span>
              {text.title}
              <span class="quiet">{text.count(tally.voters)}</span>
            </span>
          </p>
        )}
        <Button
          key="main"
          class={tally ? "primary" : "plain"}
          icon={tally ? (tied.length > 0 ? Dices : Play) : Vote}
          disabled={tally ? leader === undefined : !broadcast.canVote}
          onPress={() => (tally ? broadcast.playWinner() : broadcast.openVote())}
        >
          {tally ? play : text.open}
        </Button>
        {tally && <Button class="plain" icon={X} label={text.close} onPress={() => broadcast.closeVote()} />}
      </div>
      {tally?.voters === 0 && <p class="quiet vote-hint">{text.waiting}</p>}
      {tally && tally.voters > 0 && (
        <VoteBars tally={tally} size={size} press={{ name: text.play, run: (at) => broadcast.play(at) }} />
      )}
    </section>
  );
}
