import { MonitorPlay } from "lucide-preact";
import { explain, loadLazyStrings, t } from "../i18n/language";
import { Button } from "../ui/Button";
import { ErrorNote } from "../ui/Note";
import { useOnDemand } from "../ui/useOnDemand";
import type { Source } from "./address";

const loadDialog = async () => (await Promise.all([import("./OverlayDialog"), loadLazyStrings()]))[0];

/** Opens the dialog that makes an overlay's link. Its code and strings are fetched on the first press. */
export function OverlayButton({ of, class: look }: { of: Source; class?: string }) {
  const { code, loading, failed, open, close } = useOnDemand(loadDialog);
  return (
    <>
      <Button class={look} icon={MonitorPlay} busy={loading} onPress={open}>
        {t().links.overlay}
      </Button>
      {failed && <ErrorNote>{explain("unreachable")}</ErrorNote>}
      {code && <code.OverlayDialog of={of} onClose={close} />}
    </>
  );
}
