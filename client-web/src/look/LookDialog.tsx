import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { explain, loadLazyStrings, t } from "../i18n/language";
import { Spinner } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ErrorNote } from "../ui/Note";

const loaded = signal<FunctionComponent | "failed" | null>(null);

async function load(): Promise<void> {
  try {
    const [{ LookEditor }] = await Promise.all([import("./dialog/LookEditor"), loadLazyStrings()]);
    loaded.value = LookEditor;
  } catch {
    loaded.value = "failed";
  }
}

/** Edits the visitor's own look. Its code and strings are fetched when it is first opened. */
export function LookDialog({ onClose }: { onClose: () => void }) {
  useLayoutEffect(() => {
    if (typeof loaded.peek() !== "function") void load();
  }, []);
  const Editor = loaded.value;
  return (
    <Dialog title={t().settings.look} wide={Editor !== "failed"} onClose={onClose}>
      {Editor === null && (
        <p class="row quiet" role="status">
          <Spinner />
          {t().common.loading}
        </p>
      )}
      {Editor === "failed" && <ErrorNote>{explain("unreachable")}</ErrorNote>}
      {typeof Editor === "function" && <Editor />}
    </Dialog>
  );
}
