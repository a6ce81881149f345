import { Check } from "lucide-preact";
import { StoneIcon } from "../board/Stone";
import { computerName } from "../computer/levels";
import { SeatButton } from "../computer/SeatButton";
import { explain, t } from "../i18n/language";
import { preferences } from "../settings/preferences";
import { LinkField } from "../sharing/LinkField";
import { playerName } from "../table/wording";
import { Button } from "../ui/Button";
import { ErrorNote } from "../ui/Note";
import type { Side, View } from "../wire/generated";
import { useRequest } from "../wire/useRequest";
import { roomLink } from "./links";
import type { Visit } from "./visit";

interface HostedSeatProps {
  visit: Visit;
  view: View;
  side: Side;
  base: URL;
}

/** One side of a hosted room that waits: its invite, until it says who has come. */
export function HostedSeat({ visit, view, side, base }: HostedSeatProps) {
  const { busy, problem, run } = useRequest();
  const { lobby, links, common } = t();
  const seat = view.game.seats[side] ?? side;
  const taken = view.taken[seat];
  const invite = taken ? null : visit.keys.current.value.invites?.[seat];
  const arrival = view.seats[seat]?.online ? lobby.joined : lobby.joinedAway;
  return (
    <li class="hosted-seat">
      <div class="hosted-seat-head small">
        <StoneIcon side={side} />
        <strong>{common.side(side)}</strong>
        <span class={taken ? "clipped" : "clipped quiet"} role="status">
          {taken
            ? (computerName(view.seats[seat]?.computer) ?? arrival(playerName(view, seat, null)))
            : lobby.notJoined}
        </span>
        {taken && <Check />}
        {invite && visit.session.seat.value === null && (
          <Button
            class="plain"
            busy={busy}
            onPress={() => run(() => visit.join(preferences.current.peek().name, invite))}
          >
            {lobby.playSide(common.side(side))}
          </Button>
        )}
        {!taken && <SeatButton brief visit={visit} view={view} seat={seat} />}
      </div>
      {invite && (
        <LinkField label={links.inviteFor(common.side(side))} url={roomLink(base, visit.room, { invite })} />
      )}
      {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
    </li>
  );
}
