import { MonitorPlay } from "lucide-preact";
import { useState } from "preact/hooks";
import { explain, loadLazyStrings, t } from "../i18n/language";
import { Button } from "../ui/Button";
import { ErrorNote } from "../ui/Note";
import type { Source } from "./address";

type Loaded = typeof import("./OverlayDialog");

/** Opens the dialog that makes an overlay's link. Its code and strings are fetched on the first press. */
export function OverlayButton({ of, class: look }: { of: Source; class?: string }) {
  const [state, setState] = useState<Loaded | "closed" | "loading" | "failed">("closed");
  function open(): void {
    setState("loading");
    Promise.all([import("./OverlayDialog"), loadLazyStrings()]).then(
      ([loaded]) => setState(loaded),
      () => setState("failed"),
    );
  }
  return (
    <>
      <Button class={look} icon={MonitorPlay} busy={state === "loading"} onPress={open}>
        {t().links.overlay}
      </Button>
      {state === "failed" && <ErrorNote>{explain("unreachable")}</ErrorNote>}
      {typeof state === "object" && <state.OverlayDialog of={of} onClose={() => setState("closed")} />}
    </>
  );
}
