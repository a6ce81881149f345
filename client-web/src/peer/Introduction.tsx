import { Pencil } from "lucide-preact";
import type { CallParts } from "../call/useCall";
import { socketsBlocked } from "../connection/blocked";
import type { RawPeers } from "../core/peer";
import { explain, t } from "../i18n/language";
import { Lobby } from "../room/Lobby";
import { LinkField, ReachNote } from "../sharing/LinkField";
import { useLinkBase } from "../sharing/useLinkBase";
import { Link } from "../shell/Link";
import { MessageScreen } from "../shell/MessageScreen";
import { Button } from "../ui/Button";
import { ErrorNote, Note } from "../ui/Note";
import { pairingPath, spokenId } from "./address";
import { ChangeGame, FirstGame } from "./FirstGame";
import { IdForm } from "./IdForm";
import type { Meeting } from "./meeting";
import { pairingMemory } from "./memory";
import { OtherPairings } from "./OtherPairings";
import { Sign } from "./Sign";

interface IntroductionProps {
  core: RawPeers;
  meeting: Meeting;
  call: CallParts;
  onRename: () => void;
  onLeave: () => void;
}

/** All before the first game: the id and the link, the wait, and the start. */
export function Introduction({ core, meeting, call, onRename, onLeave }: IntroductionProps) {
  const { id, seat } = meeting;
  const view = meeting.session.view.value;
  const problem = meeting.signalling.problem.value;
  const connected = meeting.link.path.value !== null;
  const { creator, friend } = pairingMemory(id).current.value;
  const inviting = creator && friend === undefined;
  const text = t().peer;

  if (problem === "pairing_taken") {
    return (
      <MessageScreen title={text.takenTitle} text={explain(problem)}>
        <Link to="peer" class="button primary">
          {text.startOwn}
        </Link>
      </MessageScreen>
    );
  }
  if (problem === "unknown_pairing" && !view) {
    return (
      <MessageScreen title={text.unknownTitle} text={text.unknown(spokenId(id))}>
        <IdForm />
      </MessageScreen>
    );
  }
  const name = view?.seats[seat]?.name;
  const friendsName = view?.seats[1 - seat]?.name;
  return (
    <Lobby title={friendsName ? text.playWith(friendsName) : t().home.peer} view={view}>
      {inviting && <Invitation id={id} />}
      {!inviting && view && <FirstGame meeting={meeting} view={view} />}
      {!inviting && !view && <p class="quiet">{text.lead}</p>}
      {problem && !connected && problem !== "unknown_pairing" && (
        <ErrorNote>{socketsBlocked.value ? t().connection.blocked : explain(problem)}</ErrorNote>
      )}
      {call.bar}
      <div class="lobby-extras">
        {view && (
          <Button class="plain small" icon={Pencil} onPress={onRename}>
            <span class="clipped">{name ? `${t().common.yourName}: ${name}` : t().players.rename}</span>
          </Button>
        )}
        {inviting && view && <ChangeGame meeting={meeting} view={view} look="plain small" />}
        {connected && call.button({ worded: true })}
      </div>
      <div class="lobby-foot">
        <Sign meeting={meeting} onLeave={onLeave} worded />
      </div>
      {inviting && <OtherPairings core={core} except={id} />}
    </Lobby>
  );
}

function Invitation({ id }: { id: string }) {
  const base = useLinkBase();
  const text = t().peer;
  return (
    <>
      <div class="peer-id">
        <span class="field-label">{text.yourId}</span>
        <strong translate={false}>{spokenId(id)}</strong>
      </div>
      {base && <LinkField main label={t().links.invite} url={new URL(pairingPath(id), base.url).href} />}
      <Note>{text.lead}</Note>
      {base && <ReachNote reach={base.reach} />}
      <IdForm own={id} />
    </>
  );
}
