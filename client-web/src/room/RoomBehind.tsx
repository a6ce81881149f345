import { ArrowLeft, X } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Link } from "../shell/Link";
import { useTabCall } from "../shell/useTab";
import { keepSoundAwake, playSound } from "../table/sound";
import { notifyOfTurns } from "../table/turnNotice";
import { offerText } from "../table/wording";
import { Button } from "../ui/Button";
import { Visit } from "./visit";

/** The way back from a review to its room. It stays in the room, and passes on what calls for a return. */
export function RoomBehind({ room }: { room: string }) {
  const visit = useMemo(() => new Visit(room), [room]);
  useLayoutEffect(() => visit.connect(), [visit]);
  useEffect(keepSoundAwake, []);
  useEffect(() => notifyOfTurns(visit.session), [visit]);
  const [dismissed, setDismissed] = useState<string | null>(null);
  const news = newsOf(visit);
  const shown = news && news.key !== dismissed ? news : null;
  useEffect(() => (shown ? playSound({ type: "offered" }) : undefined), [shown?.key]);
  useTabCall(shown?.text ?? null);

  const back = (look: string) => (
    <Link to={`r/${room}`} class={look}>
      <ArrowLeft />
      {t().review.back}
    </Link>
  );
  return (
    <>
      {back("button way-back")}
      <div class="banners" aria-live="polite">
        {shown && (
          <div class="banner">
            <p>
              <strong>{shown.text}</strong>
            </p>
            <div class="row">
              {back("button primary")}
              <Button
                class="plain"
                icon={X}
                label={t().common.close}
                onPress={() => setDismissed(shown.key)}
              />
            </div>
          </div>
        )}
      </div>
    </>
  );
}

/** What has happened at the table that this visitor would want to know. The key changes with the news. */
function newsOf({ session, barrier }: Visit): { key: string; text: string } | null {
  const view = session.view.value;
  if (!view || barrier.value) return null;
  const { game, offer } = view;
  const seat = session.seat.value;
  if (game.turn !== null) {
    const own = game.turn === session.side.value;
    const text = own ? t().review.yourTurn : t().review.begun;
    return { key: own ? `turn ${game.step}` : game.id, text };
  }
  const offered = offer && seat !== null && offer.by !== seat;
  return offered ? { key: `offer ${offer.seq}`, text: offerText(view, offer, seat) } : null;
}
