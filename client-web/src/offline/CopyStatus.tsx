import { CircleCheck, Info } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/language";
import { route } from "../shell/router";
import { announce } from "../ui/announcer";
import { Spinner } from "../ui/Button";
import { copyState } from "./updates";
import "./offline.css";

const NOTICE_MS = 4_000;

/** Whether the site will open with no network, and if not, why. */
export function CopyStatus() {
  const state = copyState.value;
  return (
    <p class="copy-status quiet small" data-tone={state === "ready" ? "good" : undefined}>
      {state === "ready" ? <CircleCheck /> : state === "saving" ? <Spinner /> : <Info />}
      <span>{t().offline.copy[state]}</span>
    </p>
  );
}

/** Says once, in passing, that the copy has been made. The home page has `CopyStatus` for that. */
export function ReadyNotice() {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    let before = copyState.peek();
    return copyState.subscribe((state) => {
      const made = before === "saving" && state === "ready";
      before = state;
      if (!made || !["board", "local"].includes(route.peek().page)) return;
      announce(t().offline.copy.ready);
      setShown(true);
      setTimeout(() => setShown(false), NOTICE_MS);
    });
  }, []);
  return shown ? (
    <div class="ready-notice banner">
      <CircleCheck />
      <p>{t().offline.copy.ready}</p>
    </div>
  ) : null;
}
