import { Undo2, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { explain, t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import type { Problem } from "../../wire/http";
import { InfoBanner, LinkBanners } from "../LinkBanners";
import type { Broadcast } from "./broadcast";
import type { Hosting } from "./hosting";

/** What a host must know. `refusal` is why the board could not go live. */
export function HostBanners({ hosting, refusal }: { hosting: Hosting; refusal: Problem | null }) {
  const [dismissed, setDismissed] = useState(false);
  useEffect(() => setDismissed(false), [refusal]);
  const [link, broadcast] = [hosting.link.value, hosting.broadcast.value];
  const { host } = t().stream;
  const seeEnd = () => {
    hosting.wasEnded.value = false;
  };
  return (
    <>
      {refusal && refusal !== "bad_password" && !dismissed && (
        <Notice text={`${host.notLive} ${explain(refusal)}`} onClose={() => setDismissed(true)} />
      )}
      {hosting.wasEnded.value && <Notice text={host.ended} onClose={seeEnd} />}
      {link && <LinkBanners link={link} />}
      {broadcast && <BroadcastBanners broadcast={broadcast} />}
    </>
  );
}

function BroadcastBanners({ broadcast: { link, uplink, deletion } }: { broadcast: Broadcast }) {
  const { stream, viewer } = t();
  const [problem, missed, undo] = [uplink.problem.value, uplink.missed.value, deletion.value];
  const seeMissed = () => {
    uplink.missed.value = 0;
  };
  const seeDeletion = () => {
    deletion.value = null;
  };
  return (
    <>
      {link.state.value === "lost" && <InfoBanner>{stream.host.lost}</InfoBanner>}
      {problem && (
        <InfoBanner>
          {stream.host.behind} {explain(problem)}
        </InfoBanner>
      )}
      {missed > 0 && <Notice text={stream.host.missed(missed)} onClose={seeMissed} />}
      {undo && (
        <Notice text={stream.host.deleted} onClose={seeDeletion}>
          <Button icon={Undo2} onPress={undo}>
            {viewer.tools.undo}
          </Button>
        </Notice>
      )}
    </>
  );
}

function Notice({
  text,
  onClose,
  children,
}: {
  text: string;
  onClose(): void;
  children?: ComponentChildren;
}) {
  return (
    <div class="banner">
      <p>{text}</p>
      {children}
      <Button class="plain" icon={X} label={t().common.close} onPress={onClose} />
    </div>
  );
}
