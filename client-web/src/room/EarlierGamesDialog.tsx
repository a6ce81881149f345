import { useEffect } from "preact/hooks";
import { t } from "../i18n/language";
import { Spinner } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ErrorNote } from "../ui/Note";
import { useOnDemand } from "../ui/useOnDemand";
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
  const { code, failed, open } = useOnDemand(() => import("./EarlierGames"));
  useEffect(open, []);
  return (
    <Dialog title={t().review.earlier} onClose={onClose}>
      {!code && !failed && (
        <p class="lobby-wait quiet" role="status">
          <Spinner /> {t().common.loading}
        </p>
      )}
      {failed && <ErrorNote>{t().review.listMissing}</ErrorNote>}
      {code && <code.EarlierGames visit={visit} view={view} />}
    </Dialog>
  );
}
