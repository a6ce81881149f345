import { RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ReloadButton } from "./ReloadButton";
import { updateReady } from "./updates";
import "./offline.css";

/** A button for the top bar, where it covers no board. It asks first, since a game may be in play. */
export function UpdateOffer() {
  const [asking, setAsking] = useState(false);
  if (!updateReady.value) return null;
  const text = t().offline.update;
  const close = () => setAsking(false);
  return (
    <>
      <Button class="update-offer" icon={RefreshCw} onPress={() => setAsking(true)}>
        <span class="top-bar-label">{text.offer}</span>
      </Button>
      {asking && (
        <Dialog title={text.title} onClose={close}>
          <p>{text.text}</p>
          <div class="row fill">
            <Button onPress={close}>{text.later}</Button>
            <ReloadButton label={text.now} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The same in words, where there is room for them and no game to interrupt. */
export function UpdateNote() {
  if (!updateReady.value) return null;
  return (
    <div class="update-note row small">
      <p>{t().offline.update.title}</p>
      <ReloadButton label={t().offline.update.now} />
    </div>
  );
}
