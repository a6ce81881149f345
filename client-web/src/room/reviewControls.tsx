import { Search, Users } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n/language";
import { playSound } from "../table/sound";
import { playerName } from "../table/wording";
import { Button } from "../ui/Button";
import type { View } from "../wire/generated";
import { problemOf } from "../wire/http";
import { useRequest } from "../wire/useRequest";
import { isSolo, openReview } from "./review";
import type { Visit } from "./visit";

interface ReviewProps {
  visit: Visit;
  view: View;
}

/** Beside the result. */
export function ReviewButton({ visit, view }: ReviewProps) {
  const { busy, open } = useOpening(visit, view);
  const called = visit.reviewCall.value?.game === view.game.id;
  if (!mayReview({ visit, view })) return null;
  if (isSolo(view)) {
    return (
      <Button class="plain small" icon={Search} busy={busy} onPress={open}>
        <span>{t().review.alone}</span>
      </Button>
    );
  }
  return (
    <Button class={`plain small two-lines${called ? " called" : ""}`} icon={Users} busy={busy} onPress={open}>
      <span>{called ? t().review.join : t().review.together}</span>
    </Button>
  );
}

/** Shown until it is answered. Not a dialog, which would stand in the way of a rematch. */
export function ReviewInvitation({ visit, view }: ReviewProps) {
  const { busy, open } = useOpening(visit, view);
  const call = visit.reviewCall.value;
  const seat = visit.session.seat.value;
  const game = view.game.id;
  const invited =
    mayReview({ visit, view }) &&
    call?.game === game &&
    call.by !== seat &&
    visit.keys.current.value.answeredReview !== game;
  useEffect(() => (invited ? playSound({ type: "offered" }) : undefined), [invited]);
  if (!invited) return null;
  const text = t().review;
  return (
    <div class="banner">
      <p>
        <strong>{text.invites(playerName(view, call.by, seat))}</strong>
      </p>
      <div class="row">
        <Button onPress={() => visit.keys.update({ answeredReview: game })}>{t().lobby.notNow}</Button>
        <Button class="primary" busy={busy} onPress={open}>
          {text.join}
        </Button>
      </div>
    </div>
  );
}

/** An invite lets its holder watch a private room, but not open its games. */
function mayReview({ visit, view }: ReviewProps): boolean {
  return visit.belongs.value || view.visibility !== "private";
}

function useOpening(visit: Visit, view: View): { busy: boolean; open: () => void } {
  const { busy, run } = useRequest();
  // Beside a result there is no room for a note.
  const open = () =>
    openReview(visit, view.game.id).catch((error: unknown) => {
      visit.notice.value = problemOf(error);
    });
  return { busy, open: () => void run(open) };
}
