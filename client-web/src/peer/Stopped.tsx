import { t } from "../i18n/language";
import { Lobby } from "../room/Lobby";
import { Link } from "../shell/Link";
import { boardPath } from "../shell/paths";
import { ErrorNote } from "../ui/Note";
import type { PeerBreach } from "../wire/generated";
import type { Meeting } from "./meeting";
import { savedId } from "./shelf";

/** The last position that both pages agreed on, and why there is no other. */
export function Stopped({ meeting, breach }: { meeting: Meeting; breach: PeerBreach }) {
  const { played } = meeting.room.standing.value;
  const text = t().peer;
  return (
    <Lobby title={text.stoppedTitle} view={meeting.session.view.value}>
      <ErrorNote>{text.breaches[breach]}</ErrorNote>
      {played !== null && <p>{text.stoppedKept}</p>}
      <div class="row fill">
        {played !== null && (
          <Link to={boardPath(savedId(played))} class="button">
            {t().local.review}
          </Link>
        )}
        <Link to="peer" class="button primary">
          {text.startOwn}
        </Link>
      </div>
    </Lobby>
  );
}
