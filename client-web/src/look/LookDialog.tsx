import { explain, loadLazyStrings, t } from "../i18n/language";
import { Spinner } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ErrorNote } from "../ui/Note";
import { useFetched } from "../ui/useFetched";

async function fetchEditor() {
  const [code] = await Promise.all([import("./dialog/LookEditor"), loadLazyStrings()]);
  return code;
}

/** Edits the visitor's own look. Its code and strings are fetched when it is first opened. */
export function LookDialog({ onClose }: { onClose: () => void }) {
  const code = useFetched(fetchEditor);
  return (
    <Dialog title={t().settings.look} wide={code !== "failed"} onClose={onClose}>
      {code === "loading" && (
        <p class="row quiet" role="status">
          <Spinner />
          {t().common.loading}
        </p>
      )}
      {code === "failed" && <ErrorNote>{explain("unreachable")}</ErrorNote>}
      {typeof code === "object" && <code.LookEditor />}
    </Dialog>
  );
}
