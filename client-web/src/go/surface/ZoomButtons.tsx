import { Minus, Plus } from "lucide-preact";
import { t } from "../../i18n/language";
import { Button } from "../../ui/Button";

const ZOOM_STEP = 1.4;

/** The factor by which a key zooms, if it does. */
export function zoomOfKey(key: string): number | undefined {
  if (key === "-") return 1 / ZOOM_STEP;
  return key === "+" || key === "=" ? ZOOM_STEP : undefined;
}

export function ZoomButtons({ onZoom }: { onZoom: (factor: number) => void }) {
  const text = t().go.view;
  return (
    <div class="surface-zoom">
      <Button class="plain" icon={Plus} label={text.zoomIn} onPress={() => onZoom(ZOOM_STEP)} />
      <Button class="plain" icon={Minus} label={text.zoomOut} onPress={() => onZoom(1 / ZOOM_STEP)} />
    </div>
  );
}
