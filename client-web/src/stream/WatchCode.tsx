import { t } from "../i18n/language";
import { useLinkBase } from "../sharing/useLinkBase";
import { watchPath } from "../shell/paths";
import { QrCode } from "../ui/QrCode";
import type { GameId } from "../wire/generated";
import "./watchCode.css";

/** A live board's QR code and what it is for, to be filmed. It fills the width that it is given. */
export function WatchCode({ board }: { board: GameId }) {
  const base = useLinkBase();
  return (
    <div class="watch-code">
      <div>{base && <QrCode text={new URL(watchPath(board), base.url).href} />}</div>
      <p>{t().stream.scan}</p>
    </div>
  );
}
