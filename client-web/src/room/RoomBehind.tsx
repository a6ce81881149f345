import { ArrowLeft, X } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useCall } from "../call/useCall";
import { t } from "../i18n/language";
import { Link } from "../shell/Link";
import { roomPath } from "../shell/paths";
import { useTabCall } from "../shell/useTab";
import { keepSoundAwake, playSound } from "../table/sound";
import { notifyOfTurns } from "../table/turnNotice";
import { offerText } from "../table/wording";
import { Button } from "../ui/Button";
import { playingBehind } from "./playingBehind";
import { Visit } from "./visit";

/** The way back from a game's page to the room that was left for it. It stays in the room, and passes on what calls for a return. */
export function RoomBehind({ room }: { room: string }) {
  const visit = useMemo(() => new Visit(room), [room]);
  useLayoutEffect(() => visit.connect(), [visit]);
  const call = useCall(room, visit.session, visit.servers, visit.barrier.value !== null);
  useEffect(keepSoundAwake, []);
  useEffect(() => notifyOfTurns(visit.session), [visit]);
  const playing = isPlayingPerson(visit);
  useLayoutEffect(() => {
    playingBehind.value = playing;
    return () => {
      playingBehind.value = false;
    };
  }, [playing]);
  const [dismissed, setDismissed] = useState<string | null>(null);
  const firstSeen = useRef<string | undefined>(undefined);
  firstSeen.current ??= visit.session.view.value?.game.id;
  const news = newsOf(visit, firstSeen.current);
  const shown = news && news.key !== dismissed ? news : null;
  useEffect(() => (shown ? playSound({ type: "offered" }) : undefined), [shown?.key]);
  useTabCall(shown?.text ?? null);

  const back = (look: string) => (
    <Link to={roomPath(room)} class={look}>
      <ArrowLeft />
      {t().review.back}
    </Link>
  );
  return (
    <>
      {back("button way-back")}
      {call.button()}
      {call.dialog}
      <div class="banners" aria-live="polite">
        {call.banners}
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

function isPlayingPerson({ session }: Visit): boolean {
  const people = session.view.value?.seats.filter(({ computer }) => !computer) ?? [];
  return people.length > 1 && session.view.value?.game.started === true && session.may("resign");
}

/** What has happened at the table that this visitor would want to know. The key changes with the news. */
function newsOf(
  { session, barrier }: Visit,
  knownGame: string | undefined,
): { key: string; text: string } | null {
  const view = session.view.value;
  if (!view || barrier.value) return null;
  const { game, offer } = view;
  const seat = session.seat.value;
  if (game.turn !== null && game.turn === session.side.value)
    return { key: `turn ${game.step}`, text: t().review.yourTurn };
  if (game.turn !== null && game.id !== knownGame) return { key: game.id, text: t().review.begun };
  const offered = offer && seat !== null && offer.by !== seat;
  return offered ? { key: `offer ${offer.seq}`, text: offerText(view, offer, seat) } : null;
}
