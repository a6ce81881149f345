import { CircleAlert, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { pointName } from "../board/pointNames";
import { explain, t } from "../i18n/language";
import { Button } from "../ui/Button";
import { useDropRepeat } from "../ui/standing";
import type { Code } from "../wire/generated";
import type { Analysis, Happening } from "./analysis";

const SHOWN_MS = { refused: 5_000, deleted: 8_000 };

type Notice = Extract<Happening, { type: keyof typeof SHOWN_MS }>;

/** Passing word of a refusal or a deletion, under whatever the page has to say. */
export function Notices({ analysis, children }: { analysis: Analysis; children?: ComponentChildren }) {
  const [notice, setNotice] = useState<Notice | null>(null);
  useLayoutEffect(
    () =>
      analysis.watch((happening) => {
        if (happening.type === "refused" || happening.type === "deleted") setNotice(happening);
        else if (happening.type === "edited") setNotice(null);
      }),
    [analysis],
  );
  useLayoutEffect(() => setNotice(null), [analysis]);
  useEffect(() => {
    const timer = notice ? setTimeout(() => setNotice(null), SHOWN_MS[notice.type]) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  useDropRepeat(notice?.type === "refused" ? reasonFor(notice.code) : undefined, () => setNotice(null));

  return (
    <div class="banners" aria-live="polite">
      {children}
      {notice?.type === "refused" && (
        <div class="banner">
          <CircleAlert />
          <p>
            {notice.at !== undefined && <b>{pointName(notice.at, analysis.grid.size)}: </b>}
            {reasonFor(notice.code)}
          </p>
        </div>
      )}
      {notice?.type === "deleted" && (
        <div class="banner brief">
          <p>{t().viewer.tools.deleted(notice.name)}</p>
          <Button icon={Undo2} onPress={() => analysis.undo()}>
            {t().viewer.tools.undo}
          </Button>
        </div>
      )}
    </div>
  );
}

/** The only edit that can be stale is a deletion. */
function reasonFor(code: Code): string {
  return code === "stale" ? t().viewer.tools.spared : explain(code);
}
