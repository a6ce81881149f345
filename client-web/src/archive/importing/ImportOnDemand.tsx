import type { FunctionComponent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { explain, loadLazyStrings, t } from "../../i18n/language";
import { Dialog } from "../../ui/Dialog";
import type { Source } from "./outcome";
import { dragging, useIncoming } from "./useIncoming";

type Importing = typeof import("./Import");

/** Imports a drop or a paste on a page outside the archive. The code for it is fetched when the first one comes. */
export function ImportOnDemand() {
  const [loaded, setLoaded] = useState<{ Steps: FunctionComponent } | null>(null);
  const [failed, setFailed] = useState(false);
  const loading = useRef<Promise<Importing | null>>(undefined);

  function load(): Promise<Importing | null> {
    loading.current ??= Promise.all([import("./Import"), loadLazyStrings()]).then(
      ([importing]) => {
        importing.forgetImport();
        setLoaded({ Steps: importing.ImportSteps });
        return importing;
      },
      () => null,
    );
    return loading.current;
  }

  useIncoming(async (sources: readonly Source[]) => {
    if (sources.length === 0) return;
    const importing = await load();
    if (importing) await importing.importSources(sources);
    else setFailed(true);
  });
  useEffect(() => dragging.subscribe((over) => over && void load()), []);

  if (!failed) return loaded && <loaded.Steps />;
  return (
    <Dialog title={t().shell.notLoadedTitle} onClose={() => setFailed(false)}>
      <p>{explain("unreachable")}</p>
    </Dialog>
  );
}
