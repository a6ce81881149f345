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

export function Invited({ visit, view }: EntranceProps) {
  const [name, setName] = useState(preferences.current.peek().name);
  const { busy, problem, run } = useRequest();
  const vacantSeat = view.taken.indexOf(false);
  // The news that the seat is taken can arrive before the answer which says that it is ours.
  if (vacantSeat < 0 && !busy) return <InviteUsed visit={visit} view={view} />;

  const host = view.seats[CREATOR]?.name;
  const join = async () => {
    await visit.join(name);
    preferences.update({ name });
  };
  return (
    <Lobby title={host ? t().lobby.invitedBy(host) : t().lobby.invited} view={view} seat={vacantSeat}>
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
  const someoneCanAnswer = view.seats.some(({ online, asked_back }) => online && !asked_back);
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
      {visit.keys.current.value.invite ? (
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
