import { useEffect, useState } from "preact/hooks";
import { explain, t } from "../i18n/language";
import { Spinner } from "./Button";
import { ErrorNote } from "./Note";

/** The blank modules around a code that scanners rely on. */
const QUIET_ZONE = 4;

export function QrCode({ text }: { text: string }) {
  const [rows, setRows] = useState<boolean[][] | "failed" | null>(null);
  useEffect(() => {
    import("uqr").then(
      ({ encode }) => setRows(encode(text, { ecc: "M", border: QUIET_ZONE }).data),
      () => setRows("failed"),
    );
  }, [text]);

  if (rows === "failed") return <ErrorNote>{explain("unreachable")}</ErrorNote>;
  return (
    <figure class="qr-code stack tight">
      <div>
        {rows ? (
          <svg viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label={t().links.qr}>
            <path
              d={rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("")}
            />
          </svg>
        ) : (
          <Spinner />
        )}
      </div>
      <figcaption class="quiet small">{t().links.qrHint}</figcaption>
    </figure>
  );
}
