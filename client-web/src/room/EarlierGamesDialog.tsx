import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Spinner } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ErrorNote } from "../ui/Note";
import type { View } from "../wire/generated";
import type { Visit } from "./visit";

/** The list is the archive's, whose code is fetched only now. */
export function EarlierGamesDialog({
  visit,
  view,
  onClose,
}: {
  visit: Visit;
  view: View;
  onClose: () => void;
}) {
  const [list, setList] = useState<typeof import("./EarlierGames") | "loading" | "failed">("loading");
  useEffect(() => void import("./EarlierGames").then(setList, () => setList("failed")), []);
  return (
    <Dialog title={t().review.earlier} onClose={onClose}>
      {list === "loading" && (
        <p class="lobby-wait quiet" role="status">
          <Spinner /> {t().common.loading}
        </p>
      )}
      {list === "failed" && <ErrorNote>{t().review.listMissing}</ErrorNote>}
      {typeof list === "object" && <list.EarlierGames visit={visit} view={view} />}
    </Dialog>
  );
}
