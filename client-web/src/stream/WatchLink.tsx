import { t } from "../i18n/language";
import { LinkField, ReachNote } from "../sharing/LinkField";
import { useLinkBase } from "../sharing/useLinkBase";
import { watchPath } from "../shell/paths";
import { Spinner } from "../ui/Button";
import { QrCode } from "../ui/QrCode";
import type { GameId } from "../wire/generated";

/** A live board's link, as a code to scan and as text to copy. */
export function WatchLink({ board }: { board: GameId }) {
  const base = useLinkBase();
  if (!base) {
    return (
      <p class="quiet" role="status">
        <Spinner /> {t().common.loading}
      </p>
    );
  }
  const url = new URL(watchPath(board), base.url).href;
  return (
    <div class="watch-link stack">
      <QrCode text={url} />
      <LinkField label={t().links.watch} url={url} />
      <ReachNote reach={base.reach} />
    </div>
  );
}
