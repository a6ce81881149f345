import { useEffect } from "preact/hooks";
import { t } from "../i18n/language";
import { CopyStatus } from "./CopyStatus";
import { InstallSteps } from "./InstallHint";
import { RELEASE, VERSION } from "./release";
import { UpdateNote } from "./UpdateOffer";
import { checkForUpdate } from "./updates";
import "./offline.css";

/** For Settings: the version, whether there is a newer one, and whether the app works offline. */
export function AppFacts() {
  useEffect(() => void checkForUpdate(), []);
  return (
    <section class="app-facts stack tight small">
      <h3 class="field-label">
        {t().offline.version} {VERSION} {RELEASE && <span class="quiet">({RELEASE})</span>}
      </h3>
      <UpdateNote />
      <CopyStatus />
      <InstallSteps />
    </section>
  );
}
