/** The screens of a visitor who has no seat yet. */

import { Eye } from "lucide-preact";
import { useState } from "preact/hooks";
import { explain, t } from "../i18n/language";
import { NameField } from "../settings/NameField";
import { preferences } from "../settings/preferences";
import { Button, Spinner } from "../ui/Button";
import { ErrorNote, Note } from "../ui/Note";
import type { View } from "../wire/generated";
import { useRequest } from "../wire/useRequest";
import { Lobby } from "./Lobby";
import type { Visit } from "./visit";

const CREATOR = 0;

interface EntranceProps {
  visit: Visit;
  view: View;
}

/** Whether anyone may take the free seat. A host has chosen both players. */
export function hasOpenSeat(view: View): boolean {
  return view.visibility === "public" && !view.hosted && view.taken.includes(false);
}

/** The offer of a seat, by an invite or because the room is public. */
export function Invited({ visit, view }: EntranceProps) {
  const [name, setName] = useState(preferences.current.peek().name);
  const { busy, problem, run } = useRequest();
  const { invite } = visit.keys.current.value;
  // The room names no seat for a damaged invite, and Join then says what is wrong with it.
  const seat = visit.session.invited.value ?? (view.hosted ? null : view.taken.indexOf(false));
  const taken = !view.taken.includes(false) || (seat !== null && view.taken[seat]);
  // The news that the seat is taken can arrive before the answer which says that it is ours.
  if (taken && !busy) return <InviteUsed visit={visit} view={view} />;

  const { lobby } = t();
  const creator = view.hosted ? null : view.seats[CREATOR]?.name;
  const opponent = view.hosted && view.seats.find((_, other) => other !== seat && view.taken[other])?.name;
  const invitation = creator ? lobby.invitedBy(creator) : lobby.invited;
  const openCall = creator ? lobby.seeks(creator) : lobby.openSeat;
  const hurried = view.game.clock.kind !== "none" && view.game.clock.kind !== "days";
  const opponentAway = view.seats.some(({ online }, other) => view.taken[other] && !online);
  const join = async () => {
    await visit.join(name, invite);
    preferences.update({ name });
  };
  return (
    <Lobby title={invite ? invitation : openCall} view={view} seat={seat}>
      {opponent && <p>{lobby.opponentHere(opponent)}</p>}
      {hurried && opponentAway && <Note>{lobby.opponentAway}</Note>}
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void run(join);
        }}
      >
        <NameField name={name} onChange={setName} />
        {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
        <div class="stack tight">
          <Button class="primary large" busy={busy}>
            {t().lobby.join}
          </Button>
          <WatchButton visit={visit} />
        </div>
      </form>
    </Lobby>
  );
}

function InviteUsed({ visit, view }: EntranceProps) {
  const { busy, problem, run } = useRequest();
  if (view.seats[visit.session.invited.value ?? -1]?.computer) {
    return (
      <Lobby title={t().lobby.usedTitle} view={view}>
        <p>{t().computer.hasSeat}</p>
        <WatchButton visit={visit} look="primary" />
      </Lobby>
    );
  }
  return (
    <Lobby title={t().lobby.usedTitle} view={view}>
      <p>{t().lobby.used}</p>
      {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
      <div class="stack tight">
        <WatchButton visit={visit} look="primary" />
        <Button busy={busy} onPress={() => run(() => visit.askForSeat())}>
          {t().lobby.askBack}
        </Button>
      </div>
    </Lobby>
  );
}

export function Asking({ visit, view }: EntranceProps) {
  const someoneCanAnswer = view.seats.some(
    ({ online, asked_back, computer }) => online && !asked_back && !computer,
  );
  return (
    <Lobby title={t().lobby.askingTitle} view={view}>
      <p class="lobby-wait" role="status">
        <Spinner />
        {t().lobby.asking}
      </p>
      {!someoneCanAnswer && <Note>{t().lobby.askingAway}</Note>}
      <WatchButton visit={visit} />
    </Lobby>
  );
}

export function Continue({ visit, view }: { visit: Visit; view: View | null }) {
  const { busy, problem, run } = useRequest();
  return (
    <Lobby title={t().lobby.continueTitle} view={view}>
      <p>{t().lobby.continueLead}</p>
      {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
      <div class="stack tight">
        <Button class="primary large" busy={busy} onPress={() => run(() => visit.continueHere())}>
          {t().lobby.continueHere}
        </Button>
        <Button onPress={() => visit.keys.update({ offeredToken: undefined, watching: true })}>
          {t().lobby.notNow}
        </Button>
      </div>
    </Lobby>
  );
}

export function NotStarted({ visit, view }: EntranceProps) {
  return (
    <Lobby title={t().lobby.notStartedTitle} view={view}>
      <p class="lobby-wait" role="status">
        <Spinner />
        {t().lobby.notStarted}
      </p>
      {visit.keys.current.value.invite || hasOpenSeat(view) ? (
        <Button onPress={() => visit.keys.update({ watching: false })}>{t().lobby.join}</Button>
      ) : (
        <Note>{t().lobby.lostInvite}</Note>
      )}
    </Lobby>
  );
}

function WatchButton({ visit, look }: { visit: Visit; look?: string }) {
  return (
    <Button class={look} icon={Eye} onPress={() => visit.keys.update({ watching: true })}>
      {t().lobby.watch}
    </Button>
  );
}
