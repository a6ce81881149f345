import { CloudOff, Radio } from "lucide-preact";
import { t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { LiveBadge, ViewerCount } from "../LiveBadge";
import type { Hosting } from "./hosting";

interface LiveButtonProps {
  hosting: Hosting;
  busy: boolean;
  onPress(): void;
}

/** "Go live", and from then on how the broadcast stands. */
export function LiveButton({ hosting, busy, onPress }: LiveButtonProps) {
  const [link, broadcast] = [hosting.link.value, hosting.broadcast.value];
  const { host } = t().stream;
  if (!link) {
    return (
      <Button class="head-button" icon={Radio} busy={busy} onPress={onPress}>
        {host.goLive}
      </Button>
    );
  }
  const isDown = ["lost", "outdated"].includes(link.state.value) || Boolean(broadcast?.uplink.problem.value);
  return (
    <Button class="head-button live-button" icon={isDown ? CloudOff : undefined} onPress={onPress}>
      {isDown ? host.offline : broadcast ? <LiveBadge /> : host.elsewhere}
      {!isDown && broadcast && <ViewerCount link={link} />}
    </Button>
  );
}
