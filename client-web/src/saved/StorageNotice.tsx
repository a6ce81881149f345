import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { ErrorNote } from "../ui/Note";
import { ExportGames } from "./ExportGames";
import { library, storageState } from "./library";

/** The state whose banner was closed. It is said again if saving works for a while and then fails. */
const noted = signal("ok");
storageState.subscribe(() => {
  noted.value = "ok";
});

/** For a page's banners: says that games are not being saved, and offers them as a file. */
export function StorageNotice() {
  const { saved, exporting, common } = t();
  const state = storageState.value;
  const [exportingAll, setExportingAll] = useState(false);
  // To learn of a refusal before there is a game to lose.
  useEffect(() => void library.get(""), []);
  return (
    <>
      {state !== "ok" && state !== noted.value && (
        <div class="banner storage-notice" role="alert">
          <p>{saved.storage[state]}</p>
          <div class="row">
            <Button onPress={() => setExportingAll(true)}>{exporting.title}</Button>
            <Button
              onPress={() => {
                noted.value = state;
              }}
            >
              {common.close}
            </Button>
          </div>
        </div>
      )}
      {/* The one format that holds every game whole. */}
      {exportingAll && <ExportGames first="json" onClose={() => setExportingAll(false)} />}
    </>
  );
}

/** The same for a dialog, which covers the banners. */
export function StorageNote() {
  const state = storageState.value;
  return state === "ok" ? null : <ErrorNote>{t().saved.storage[state]}</ErrorNote>;
}
