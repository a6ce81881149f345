import { CircleAlert, CircleCheck, Info } from "lucide-preact";
import { t } from "../../i18n/language";
import type { ExportCheck, FileFormat } from "../../wire/generated";

interface LossesProps {
  check: ExportCheck;
  format: FileFormat;
  /** Whether it is of one game, whose losses need no counts. */
  one: boolean;
}

/** What a download would hold, and what it would not. */
export function Losses({
  check: { written, losses, left_out: leftOut, complete },
  format,
  one,
}: LossesProps) {
  const text = t().exporting;
  const { games } = t().record;
  const counted = (what: string, count: number) =>
    one ? what : `${what} (${games(count).replace(" ", "\u00a0")})`;
  const reasons = leftOut.map(([why, count]) => counted(text.unwritable[why], count)).join(", ");
  const lost = losses.map(([loss, count]) => counted(text.losses[loss], count)).join(", ");
  const seen = written + leftOut.reduce((sum, [, count]) => sum + count, 0);
  if (seen === 0) return <p>{text.nothing}</p>;
  return (
    <>
      {!one && <p class="export-count">{complete ? text.holds(games(written)) : text.newest(games(seen))}</p>}
      {reasons && (
        <p data-tone="bad">
          <CircleAlert /> {one ? text.cannot(reasons) : text.leftOut(reasons)}
        </p>
      )}
      {lost && (
        <p>
          <Info /> {text.lost(lost)}
        </p>
      )}
      {!reasons && !lost && (
        <p data-tone="good">
          <CircleCheck /> {text.whole}
        </p>
      )}
      {format === "psq" && written > 1 && (
        <p>
          <Info /> {text.firstOnly}
        </p>
      )}
    </>
  );
}
