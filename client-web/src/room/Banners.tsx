import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { explain, t } from "../i18n/language";
import { storageRefused } from "../storage/stored";
import { SessionBanners } from "../table/SessionBanners";
import { playerName } from "../table/wording";
import { Button } from "../ui/Button";
import { Dismissible } from "../ui/Dismissible";
import { ErrorNote } from "../ui/Note";
import type { Seat } from "../wire/generated";
import { useRequest } from "../wire/useRequest";
import type { Visit } from "./visit";

/** All that a room has to say over its screens. */
export function Banners({ visit, children }: { visit: Visit; children?: ComponentChildren }) {
  const [storageNoted, setStorageNoted] = useState(false);
  const seat = visit.session.seat.value;
  const seats = visit.session.view.value?.seats ?? [];
  const belongs = visit.belongs.value;
  const notice = visit.notice.value;
  return (
    <div class="banners" aria-live="polite">
      {!visit.barrier.value && <SessionBanners session={visit.session} />}
      {children}
      {notice && (
        <Dismissible
          text={explain(notice)}
          onDismiss={() => {
            visit.notice.value = null;
          }}
        />
      )}
      {belongs && storageRefused.value && !storageNoted && (
        <Dismissible text={t().lobby.unsaved} onDismiss={() => setStorageNoted(true)} />
      )}
      {belongs &&
        seats.map(
          ({ asked_back, online }, asked) =>
            asked_back &&
            asked !== seat && <SeatRequest key={asked} visit={visit} seat={asked} holderOnline={online} />,
        )}
    </div>
  );
}

/** Not a dialog: one that took the focus could be answered by an Enter meant for Done. */
function SeatRequest({ visit, seat, holderOnline }: { visit: Visit; seat: Seat; holderOnline: boolean }) {
  const { busy, problem, run } = useRequest();
  const text = t().seatRequest;
  const view = visit.session.view.value;
  const holder = view && visit.session.seat.value === null ? playerName(view, seat, null) : null;
  const [request, advice] = holder
    ? [text.forHost(holder), holderOnline ? text.playerOnline : text.playerAway]
    : [text.text, holderOnline ? text.holderOnline : text.holderAway];
  const answer = (approve: boolean) => () => run(() => visit.answerSeatRequest(seat, approve));
  return (
    <div class="banner">
      <p>
        <strong>{request}</strong> {advice}
      </p>
      {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
      <div class="row">
        <Button disabled={busy} onPress={answer(false)}>
          {text.decline}
        </Button>
        <Button class="primary" disabled={busy} onPress={answer(true)}>
          {text.approve}
        </Button>
      </div>
    </div>
  );
}
