import { Phone, Video } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n/language";
import { useTabCall } from "../shell/useTab";
import type { TableSession } from "../table/session";
import { playSound } from "../table/sound";
import { Button } from "../ui/Button";
import { Dismissible } from "../ui/Dismissible";
import type { Call, CallNotice } from "./call";
import { otherName } from "./words";

/** What needs no more than a glance goes by itself. */
const PASSING: readonly CallNotice[] = ["declined", "ended", "unanswered"];
const PASSING_MS = 6_000;

interface BannersProps {
  call: Call;
  session: TableSession;
  /** While the dialog says it all. */
  quiet: boolean;
}

/** A ring, and why a call is over. Not a dialog: one that took the focus could be answered by an Enter meant for Done. */
export function CallBanners({ call, session, quiet }: BannersProps) {
  const [ring, notice] = [call.ring.value, call.notice.value];
  const dismiss = () => {
    call.notice.value = null;
  };
  useEffect(() => {
    const timer = notice && PASSING.includes(notice) ? setTimeout(dismiss, PASSING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  useEffect(() => (ring ? playSound({ type: "offered" }) : undefined), [ring]);
  if (quiet) return null;
  return (
    <>
      {ring && (
        <div class="banner">
          <Ring call={call} session={session} video={ring.video} />
        </div>
      )}
      {notice && <Dismissible text={t().call.notices[notice]} onDismiss={dismiss} />}
    </>
  );
}

export function Ring({ call, session, video }: { call: Call; session: TableSession; video: boolean }) {
  const text = t().call;
  const asks = (video ? text.asksVideo : text.asksVoice)(otherName(session));
  const busy = call.stage.value.name === "opening";
  useTabCall(asks);
  return (
    <>
      <p>
        <strong>{asks}</strong> {busy ? text.opening : text.shows}
      </p>
      <div class="row call-answers">
        <Button onPress={() => call.decline()}>{t().nextGame.decline}</Button>
        <Button
          class={video ? "" : "primary"}
          icon={video ? undefined : Phone}
          disabled={busy}
          onPress={() => call.join({ video: false })}
        >
          {video ? text.voiceOnly : t().nextGame.accept}
        </Button>
        {video && (
          <Button class="primary" icon={Video} disabled={busy} onPress={() => call.join({ video: true })}>
            {t().nextGame.accept}
          </Button>
        )}
      </div>
    </>
  );
}
