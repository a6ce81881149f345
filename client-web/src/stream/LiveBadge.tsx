import { Eye } from "lucide-preact";
import { t } from "../i18n/language";
import type { LiveLink } from "./link";
import "./stream.css";

export function LiveBadge() {
  return <span class="live-badge">{t().stream.live}</span>;
}

/** How many are watching, while that is known. */
export function ViewerCount({ link }: { link: LiveLink }) {
  const viewers = link.presence.value?.audience?.viewers;
  if (viewers === undefined || link.state.value === "lost") return null;
  return (
    <span class="viewer-count" title={t().stream.watching(viewers)}>
      <Eye />
      <span aria-hidden="true">{viewers}</span>
      <span class="visually-hidden">{t().stream.watching(viewers)}</span>
    </span>
  );
}
