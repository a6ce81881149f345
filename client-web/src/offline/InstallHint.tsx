import { Download, Share, X } from "lucide-preact";
import { t } from "../i18n/language";
import logo from "../shell/icon.svg?no-inline";
import { Button } from "../ui/Button";
import { useRootMark } from "../ui/useRootMark";
import { installHint, installWay, promptToInstall } from "./install";
import "./offline.css";

/** For the home page of a phone or a tablet, until it is dismissed. */
export function InstallHint() {
  const byTouch = matchMedia("(pointer: coarse)").matches;
  const shown = byTouch && installWay.value !== null && !installHint.current.value.dismissed;
  useRootMark("install-hint", shown && "");
  if (!shown) return null;
  const text = t().offline.install;
  return (
    <aside class="install-hint card small" aria-label={text.action}>
      <img src={logo} alt="" width="36" height="36" />
      <div class="stack tight">
        <p>{text.why}</p>
        <InstallSteps />
      </div>
      <Button
        class="plain"
        icon={X}
        label={text.dismiss}
        onPress={() => installHint.update({ dismissed: true })}
      />
    </aside>
  );
}

export function InstallSteps() {
  const way = installWay.value;
  const text = t().offline.install;
  if (way === null) return null;
  return way === "prompt" ? (
    <div>
      <Button class="small" icon={Download} onPress={promptToInstall}>
        {text.action}
      </Button>
    </div>
  ) : (
    <p class="install-steps quiet">
      {way === "share" ? <Share /> : <Download />}
      <span>{text[way]}</span>
    </p>
  );
}
