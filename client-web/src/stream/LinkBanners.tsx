import { Info } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { socketsBlocked } from "../connection/blocked";
import { explain, t } from "../i18n/language";
import { ReloadButton } from "../offline/ReloadButton";
import type { LiveLink } from "./link";

/** Why a link is down, where there is more to say than that it is. */
export function LinkBanners({ link }: { link: LiveLink }) {
  const { connection } = t();
  return (
    <>
      {link.obstacle.value && <InfoBanner>{explain(link.obstacle.value)}</InfoBanner>}
      {link.state.value === "lost" && socketsBlocked.value && <InfoBanner>{connection.blocked}</InfoBanner>}
      {link.state.value === "outdated" && (
        <div class="banner">
          <p>{connection.outdated}</p>
          <ReloadButton />
        </div>
      )}
    </>
  );
}

export function InfoBanner({ children }: { children: ComponentChildren }) {
  return (
    <div class="banner">
      <Info />
      <p>{children}</p>
    </div>
  );
}
