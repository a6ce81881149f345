import { RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { reloadAfresh } from "./updates";

/** For a page that may be out of date, which a plain reload would bring back from the cache. */
export function ReloadButton({ label = t().common.reload }: { label?: string }) {
  const [busy, setBusy] = useState(false);
  const reload = () => {
    setBusy(true);
    // The page lives on if the browser asks before leaving, and is told to stay.
    void reloadAfresh().then(() => setBusy(false));
  };
  return (
    <Button class="primary" icon={RefreshCw} busy={busy} onPress={reload}>
      {label}
    </Button>
  );
}
