import { ChartBoard } from "../board/ChartBoard";
import { isSlowNetwork, useLongWait } from "../connection/slow";
import { t } from "../i18n/language";
import { ReloadButton } from "../offline/ReloadButton";
import { preferences } from "../settings/preferences";
import { Spinner } from "../ui/Button";
import { ErrorNote } from "../ui/Note";
import { useFetched } from "../ui/useFetched";
import type { SurfaceView } from "../wire/generated";
import { fetchGlobe } from "./fetchGlobe";
import type { SurfaceBoardProps } from "./surface/SurfaceBoard";
import "./go.css";

/** A board that is not square. Its code is fetched only for such a game. */
export function LazySurface({
  surface,
  ...rest
}: Omit<SurfaceBoardProps, "surface"> & { surface: SurfaceView | undefined }) {
  const code = useFetched(fetchBoard);
  const isAwaited = useLongWait(code === "loading");
  if (typeof code === "object" && surface) return <code.SurfaceBoard {...rest} surface={surface} />;
  if (code !== "failed") {
    const chart = isAwaited && surface?.chart;
    return (
      <div class="surface-wait">
        {chart && <ChartBoard chart={chart} stones={rest.stones} />}
        {isAwaited && rest.input && (
          <p class="row" role="status">
            <Spinner />
            {t().common.loading}
          </p>
        )}
      </div>
    );
  }
  return (
    <div class="stack tight">
      <ChartBoard chart={surface?.chart} stones={rest.stones} />
      <ErrorNote>{t().go.view.missing}</ErrorNote>
      <ReloadButton />
    </div>
  );
}

function fetchBoard() {
  const board = import("./surface/SurfaceBoard");
  // Beside it, and not after it. The board asks again, and deals with a failure.
  if (!preferences.current.peek().flatMap && !isSlowNetwork()) fetchGlobe().catch(() => undefined);
  return board;
}
