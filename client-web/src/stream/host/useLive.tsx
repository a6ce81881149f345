import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../i18n/language";
import { SERVERLESS } from "../../offline/serverless";
import type { Desk } from "../../studio/desk";
import type { LiveSlots } from "../../studio/slots";
import type { LiveAdvice } from "../../wire/generated";
import { useRequest } from "../../wire/useRequest";
import { VoteBars } from "../VoteBars";
import { VoteMarks } from "../VoteMarks";
import { WatchCode } from "../WatchCode";
import { HostBanners } from "./HostBanners";
import { HostVote } from "./HostVote";
import { Hosting } from "./hosting";
import { LiveButton } from "./LiveButton";
import { LiveDialog } from "./LiveDialog";
import { liveMemory } from "./memory";
import "../stream.css";

/** What going live adds to the study board. */
export function useLive(desk: Desk, advice: ReadonlySignal<LiveAdvice | null>): LiveSlots {
  const hosting = useMemo(() => new Hosting(desk, advice), [desk]);
  const [sharing, setSharing] = useState(false);
  const going = useRequest();
  useLayoutEffect(() => (SERVERLESS ? undefined : hosting.run()), [hosting]);
  if (SERVERLESS) return {};

  const [link, broadcast] = [hosting.link.value, hosting.broadcast.value];
  const goLive = () => going.run(() => hosting.goLive().then(() => setSharing(true)));
  const text = t().stream;
  const vote = () => (broadcast?.tally.peek() ? broadcast.playWinner() : broadcast?.openVote());
  return {
    button: (
      <LiveButton hosting={hosting} busy={going.busy} onPress={link ? () => setSharing(true) : goLive} />
    ),
    controls: broadcast && <HostVote broadcast={broadcast} size={desk.analysis.grid.size} />,
    about: link && <Invitation board={link.id} />,
    banners: <HostBanners hosting={hosting} refusal={going.problem} />,
    marks: () => <Marks hosting={hosting} desk={desk} />,
    bare: link && <Beside hosting={hosting} desk={desk} board={link.id} />,
    dialogs: sharing && link && (
      <LiveDialog hosting={hosting} link={link} onClose={() => setSharing(false)} />
    ),
    shortcuts: broadcast ? [{ key: "v", does: text.vote.key, run: vote }] : [],
  };
}

interface PartProps {
  hosting: Hosting;
  desk: Desk;
}

function Marks({ hosting, desk }: PartProps) {
  const tally = hosting.tally.value;
  return tally && <VoteMarks tally={tally} size={desk.analysis.grid.size} />;
}

function Invitation({ board }: { board: string }) {
  return liveMemory.current.value.code ? (
    <div class="live-invitation card">
      <WatchCode board={board} />
    </div>
  ) : null;
}

/** What the video shows beside the board. */
function Beside({ hosting, desk, board }: PartProps & { board: string }) {
  const tally = hosting.tally.value;
  const text = t().stream.vote;
  return (
    <>
      {tally && (
        <div class="live-beside-vote">
          <p>
            <b>{text.title}</b> <span class="quiet">{text.count(tally.voters)}</span>
          </p>
          <VoteBars tally={tally} size={desk.analysis.grid.size} />
        </div>
      )}
      {liveMemory.current.value.code && <WatchCode board={board} />}
    </>
  );
}
